package dev.jspirv.lit.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a command is given. Text has one char per byte, so binary data passes through unchanged. */
public record Call(
    List<String> arguments,
    Path directory,
    byte[] in,
    ByteArrayOutputStream out,
    ByteArrayOutputStream err) {
  /** A command: it returns its exit status. */
  public interface Command {
    int run(Call call) throws IOException;
  }

  Call withArguments(List<String> others) {
    return new Call(others, directory, in, out, err);
  }

  /** Returns the letters of the options, having checked that all are among {@code known}. */
  String flags(String known) {
    String letters =
        String.join("", arguments.stream().filter(Call::isFlag).toList()).replace("-", "");
    if (!letters.chars().allMatch(letter -> known.indexOf(letter) >= 0)) {
      throw new IllegalArgumentException("unsupported option in " + arguments);
    }
    return letters;
  }

  /** Returns the arguments that are not options, having checked the options. */
  List<String> operands(String knownFlags) {
    flags(knownFlags);
    return arguments.stream().filter(word -> !isFlag(word)).toList();
  }

  private static boolean isFlag(String word) {
    return word.startsWith("-") && word.length() > 1;
  }

  /** Reads the named file, or standard input for a dash. */
  String read(String name) throws IOException {
    return new String(
        name.equals("-") ? in : Files.readAllBytes(directory.resolve(name)), ISO_8859_1);
  }

  /** Reads the named files one after another, or standard input if there are none. */
  String readAll(List<String> names) throws IOException {
    StringBuilder text = new StringBuilder();
    for (String name : names.isEmpty() ? List.of("-") : names) {
      text.append(read(name));
    }
    return text.toString();
  }

  int print(String text) {
    out.writeBytes(text.getBytes(ISO_8859_1));
    return 0;
  }

  int fail(String message) {
    err.writeBytes((message + "\n").getBytes(ISO_8859_1));
    return 1;
  }
}
