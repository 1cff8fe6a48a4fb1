package dev.jspirv.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFilesTest {
  @Test
  void readsEveryByteAroundTheSizeOfAPiece(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("module");
    for (int size : new int[] {0, 1, (1 << 17) - 1, 1 << 17, (1 << 17) + 1, 1_000_003}) {
      byte[] bytes = new byte[size];
      new Random(size).nextBytes(bytes);
      Files.write(file, bytes);
      assertArrayEquals(bytes, WholeFiles.read(file));
    }
  }
}
