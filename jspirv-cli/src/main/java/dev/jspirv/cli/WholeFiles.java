package dev.jspirv.cli;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Reads whole files in pieces. The JDK passes each transfer through a native buffer of its size,
 * which it keeps, so a single transfer would hold a second copy of a large module.
 */
final class WholeFiles {
  private static final int PIECE = 1 << 17;

  private WholeFiles() {}

  static byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      long size = Files.size(file);
      if (size > Integer.MAX_VALUE) {
        throw new IOException("Larger than the limit of 2 GiB");
      }
      byte[] bytes = new byte[(int) size];
      for (int count = 0; count < bytes.length; ) {
        int added = in.read(bytes, count, Math.min(PIECE, bytes.length - count));
        if (added < 0) {
          return Arrays.copyOf(bytes, count);
        }
        count += added;
      }
      // A pipe has no size.
      byte[] rest = in.readAllBytes();
      return rest.length == 0 ? bytes : Bytes.concat(bytes, rest);
    }
  }
}
