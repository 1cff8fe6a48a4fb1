package dev.jspirv.api;

import com.google.common.primitives.Bytes;
import dev.jspirv.spirv.binary.SpirvBinary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Reads a module so that memory holds it only once. It comes in pieces, since the JDK passes each
 * transfer through a native buffer of its size, which it keeps.
 */
final class SourceFiles {
  private static final int PIECE = 1 << 17;

  private SourceFiles() {}

  static Source read(String name, Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      long size = Files.size(file);
      if (size > Integer.MAX_VALUE) {
        throw new IOException("Larger than the limit of 2 GiB");
      }
      byte[] start = new byte[(int) Math.min(size, SpirvBinary.HEADER_WORDS * Integer.BYTES)];
      fill(in, start, 0, start.length);
      ByteOrder order = size % Integer.BYTES == 0 ? SpirvBinary.byteOrder(start) : null;
      return order != null
          ? new Source(name, start, readWords(in, start, (int) size, order))
          : Source.of(name, readBytes(in, start, (int) size));
    }
  }

  private static byte[] readBytes(InputStream in, byte[] start, int size) throws IOException {
    byte[] bytes = Arrays.copyOf(start, size);
    for (int done = start.length, count; done < size; done += count) {
      count = Math.min(PIECE, size - done);
      fill(in, bytes, done, count);
    }
    // A pipe has no size.
    byte[] rest = in.readAllBytes();
    return rest.length == 0 ? bytes : Bytes.concat(bytes, rest);
  }

  private static int[] readWords(InputStream in, byte[] start, int size, ByteOrder order)
      throws IOException {
    IntBuffer words = IntBuffer.allocate(size / Integer.BYTES);
    words.put(ByteBuffer.wrap(start).order(order).asIntBuffer());
    byte[] piece = new byte[Math.min(size, PIECE)];
    while (words.hasRemaining()) {
      int count = Math.min(piece.length, words.remaining() * Integer.BYTES);
      fill(in, piece, 0, count);
      words.put(ByteBuffer.wrap(piece, 0, count).order(order).asIntBuffer());
    }
    if (in.read() >= 0) {
      throw changed();
    }
    return words.array();
  }

  private static void fill(InputStream in, byte[] bytes, int from, int count) throws IOException {
    if (in.readNBytes(bytes, from, count) < count) {
      throw changed();
    }
  }

  private static IOException changed() {
    return new IOException("The file changed while it was being read");
  }
}
