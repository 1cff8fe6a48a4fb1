package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A module in any {@link Format}, which is told by its content, and a name for diagnostics. */
public final class Source {
  private final String name;
  private final byte[] bytes;

  private Source(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  /** Wraps {@code bytes} without copying them. They must not change during a translation. */
  public static Source of(String name, byte[] bytes) {
    return new Source(name, bytes);
  }

  /** Wraps LLVM IR text, SPIR-V assembly or SPIR-V text. */
  public static Source of(String name, String text) {
    return new Source(name, text.getBytes(UTF_8));
  }

  /** Reads a whole file. */
  public static Source read(Path file) throws IOException {
    return new Source(file.toString(), Files.readAllBytes(file));
  }

  /** What diagnostics call this input. */
  public String name() {
    return name;
  }

  byte[] bytes() {
    return bytes;
  }
}
