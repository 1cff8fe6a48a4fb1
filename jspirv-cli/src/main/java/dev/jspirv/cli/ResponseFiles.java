package dev.jspirv.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Replaces each {@code @FILE} by the arguments in it, which are quoted as for GCC and LLVM. */
final class ResponseFiles {
  private static final int MOST_NESTED = 16;
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private ResponseFiles() {}

  static List<String> expand(List<String> arguments, Environment environment) {
    List<String> expanded = new ArrayList<>();
    expand(arguments, environment, 0, expanded);
    return expanded;
  }

  private static void expand(
      List<String> arguments, Environment environment, int depth, List<String> expanded) {
    for (String argument : arguments) {
      if (!argument.startsWith("@")) {
        expanded.add(argument);
      } else if (depth == MOST_NESTED) {
        throw new UsageException(
            argument + " includes itself, or is nested more than " + MOST_NESTED + " deep");
      } else {
        expand(split(read(argument.substring(1), environment)), environment, depth + 1, expanded);
      }
    }
  }

  private static String read(String name, Environment environment) {
    try {
      String text = new String(Files.readAllBytes(environment.resolve(name)), UTF_8);
      if (text.indexOf('\0') >= 0) {
        throw new UsageException("@" + name + " is not UTF-8 text");
      }
      return text;
    } catch (IOException e) {
      throw new UsageException("cannot read @" + name + ": " + IoErrors.reason(e));
    }
  }

  private static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean inWord = false;
    char quote = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (quote == 0 && (Character.isWhitespace(c) || c == BYTE_ORDER_MARK)) {
        if (inWord) {
          words.add(word.toString());
        }
        word.setLength(0);
        inWord = false;
        continue;
      }
      inWord = true;
      if (c == '\\' && at + 1 < text.length()) {
        word.append(text.charAt(++at));
      } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
        quote = quote == 0 ? c : 0;
      } else {
        word.append(c);
      }
    }
    if (inWord) {
      words.add(word.toString());
    }
    return words;
  }
}
