package dev.jspirv.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFilesTest {
  private static final int PIECE = 1 << 17;

  @TempDir Path folder;

  @Test
  void readsEveryByteAroundTheSizeOfAPiece() throws IOException {
    for (int size : new int[] {0, 1, 20, 21, PIECE + 19, PIECE + 20, PIECE + 21, 1_000_003}) {
      byte[] bytes = noise(size);
      assertArrayEquals(bytes, read(bytes).bytes());
    }
  }

  @Test
  void decodesABinaryOfEitherByteOrder() throws IOException {
    for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
      for (int size : new int[] {4, 20, 24, PIECE + 16, PIECE + 20, PIECE + 24, 1_000_004}) {
        byte[] bytes = binary(size, order);
        assertArrayEquals(SpirvBinary.toWords(bytes), read(bytes).words());
      }
    }
  }

  @Test
  void refusesABinaryThatEndsInsideAWord() throws IOException {
    Source source = read(binary(26, ByteOrder.LITTLE_ENDIAN));
    assertThrows(SpirvException.class, source::words);
  }

  private Source read(byte[] bytes) throws IOException {
    return Source.read(Files.write(folder.resolve("module"), bytes));
  }

  private static byte[] binary(int size, ByteOrder order) {
    return ByteBuffer.wrap(noise(size)).order(order).putInt(SpirvBinary.MAGIC).array();
  }

  private static byte[] noise(int size) {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return bytes;
  }
}
