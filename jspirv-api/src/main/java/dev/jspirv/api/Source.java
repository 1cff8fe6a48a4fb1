package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jspirv.spirv.binary.SpirvBinary;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A module in any {@link Format}, which is told by its content, and a name for diagnostics. */
public final class Source {
  private final String name;
  private final byte[] bytes;

  /** A SPIR-V binary that was decoded as it was read. The bytes are then only its header. */
  private final int @Nullable [] words;

  Source(String name, byte[] bytes, int @Nullable [] words) {
    this.name = name;
    this.bytes = bytes;
    this.words = words;
  }

  /** Wraps {@code bytes} without copying them. They must not change during a translation. */
  public static Source of(String name, byte[] bytes) {
    return new Source(name, bytes, null);
  }

  /** Wraps LLVM IR text, SPIR-V assembly or SPIR-V text. */
  public static Source of(String name, String text) {
    return of(name, text.getBytes(UTF_8));
  }

  /** Reads a whole file. */
  public static Source read(Path file) throws IOException {
    return read(file.toString(), file);
  }

  /** Reads a whole file, which diagnostics are to call {@code name}. */
  public static Source read(String name, Path file) throws IOException {
    return SourceFiles.read(name, file);
  }

  /** What diagnostics call this input. */
  public String name() {
    return name;
  }

  byte[] bytes() {
    return bytes;
  }

  /** The words of a SPIR-V binary, which must not be changed. */
  int[] words() {
    return words != null ? words : SpirvBinary.toWords(bytes);
  }
}
