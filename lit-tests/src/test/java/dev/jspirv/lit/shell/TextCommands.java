package dev.jspirv.lit.shell;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.jspirv.lit.filecheck.CheckFailure;
import dev.jspirv.lit.filecheck.FileCheck;
import dev.jspirv.lit.filecheck.PosixRegex;
import dev.jspirv.lit.shell.Call.Command;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands that filter and compare text. */
final class TextCommands {
  static final ImmutableMap<String, Command> ALL =
      ImmutableMap.of(
          "FileCheck", TextCommands::fileCheck,
          "cat", call -> call.print(call.readAll(call.operands(""))),
          "cmp", TextCommands::compare,
          "count", TextCommands::count,
          "diff", TextCommands::compare,
          "echo", call -> call.print(String.join(" ", call.arguments()) + "\n"),
          "grep", TextCommands::grep,
          "sed", TextCommands::substitute);

  private TextCommands() {}

  private static int fileCheck(Call call) throws IOException {
    FileCheck tool = new FileCheck(call.arguments());
    try {
      tool.check(call.read(tool.checkFile()), call.read(tool.inputFile().orElse("-")));
      return 0;
    } catch (CheckFailure e) {
      return call.fail("FileCheck: " + e.getMessage());
    }
  }

  private static int compare(Call call) throws IOException {
    List<String> names = call.operands("u");
    List<String> left = Splitter.on('\n').splitToList(call.read(names.get(0)));
    List<String> right = Splitter.on('\n').splitToList(call.read(names.get(1)));
    for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
      String ours = Iterables.get(left, i, "(end of file)");
      String theirs = Iterables.get(right, i, "(end of file)");
      if (!ours.equals(theirs)) {
        return call.fail("%s differ at line %d:\n< %s\n> %s".formatted(names, i + 1, ours, theirs));
      }
    }
    return 0;
  }

  private static int count(Call call) throws IOException {
    long lines = call.read("-").chars().filter(c -> c == '\n').count();
    return lines == Long.parseLong(call.arguments().get(0))
        ? 0
        : call.fail("count: got " + lines + " lines");
  }

  private static int grep(Call call) throws IOException {
    String flags = call.flags("EFv");
    List<String> operands = call.operands("EFv");
    Pattern pattern =
        flags.contains("F")
            ? Pattern.compile(operands.get(0), Pattern.LITERAL)
            : regex(operands.get(0), flags);
    List<String> kept =
        call.readAll(operands.subList(1, operands.size()))
            .lines()
            .filter(line -> pattern.matcher(line).find() != flags.contains("v"))
            .toList();
    kept.forEach(line -> call.print(line + "\n"));
    return kept.isEmpty() ? 1 : 0;
  }

  /** Runs sed's {@code s} command: one as the first operand, or one after each {@code -e}. */
  private static int substitute(Call call) throws IOException {
    String flags = call.flags("Ee");
    List<String> operands = call.operands("Ee");
    int scripts = Math.max(1, flags.replace("E", "").length());
    for (String line : call.readAll(operands.subList(scripts, operands.size())).lines().toList()) {
      for (String script : operands.subList(0, scripts)) {
        line = substitute(line, script, flags);
      }
      call.print(line + "\n");
    }
    return 0;
  }

  private static String substitute(String line, String script, String flags) {
    List<String> parts =
        Splitter.onPattern("(?<!\\\\)" + Pattern.quote(script.substring(1, 2))).splitToList(script);
    if (parts.size() != 4 || !parts.get(0).equals("s") || !parts.get(3).matches("g?")) {
      throw new IllegalArgumentException("unsupported sed script " + script);
    }
    Matcher found = regex(parts.get(1), flags).matcher(line);
    String replacement =
        parts
            .get(2)
            .replace("$", "\\$")
            .replaceAll("\\\\(\\d)", "\\$$1")
            .replaceAll("(?<!\\\\)&", "\\$0");
    return parts.get(3).isEmpty() ? found.replaceFirst(replacement) : found.replaceAll(replacement);
  }

  /**
   * In a basic regular expression, some operators need the backslash that otherwise quotes them.
   */
  private static Pattern regex(String text, String flags) {
    String extended =
        flags.contains("E")
            ? text
            : Pattern.compile("(\\\\?)([(){}|+?])")
                .matcher(text)
                .replaceAll(operator -> operator.group(1).isEmpty() ? "\\\\$2" : "$2");
    return Pattern.compile(PosixRegex.toJava(extended));
  }
}
