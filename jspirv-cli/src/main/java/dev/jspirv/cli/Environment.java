package dev.jspirv.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jspirv.api.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** What a run has of the outside world. */
record Environment(
    Path directory, InputStream in, OutputStream out, Console console, OutputFiles files) {
  /** The name of standard input and standard output. */
  static final String STANDARD_STREAM = "-";

  Path resolve(String name) throws IOException {
    try {
      return directory.resolve(name);
    } catch (InvalidPathException e) {
      throw new FileSystemException(
          name, null, "The name '" + name + "' is not valid here; try a UTF-8 locale");
    }
  }

  /** Reads an input, which diagnostics call by its label. */
  Source read(String name, String label) throws IOException {
    return name.equals(STANDARD_STREAM)
        ? Source.of(label, in.readAllBytes())
        : Source.read(label, resolve(name));
  }

  void write(String name, Content content) throws IOException {
    if (name.equals(STANDARD_STREAM)) {
      content.writeTo(out);
      out.flush();
    } else {
      files.write(resolve(name), content);
    }
  }

  void print(String text) throws IOException {
    write(STANDARD_STREAM, stream -> stream.write(text.getBytes(UTF_8)));
  }
}
