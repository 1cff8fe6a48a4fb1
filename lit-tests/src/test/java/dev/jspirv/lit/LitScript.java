package dev.jspirv.lit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.jspirv.lit.shell.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code RUN:} lines of one test file, whose temporary files go to {@code scratch}. */
record LitScript(Path file, Path scratch) {
  private static final Pattern RUN_LINE = Pattern.compile("RUN:(.*)");
  private static final Pattern SUBSTITUTION = Pattern.compile("%(%|s|S|p|t)");

  /** Runs the lines in order, and fails at the first that does. */
  void run() throws IOException {
    if (Files.exists(scratch)) {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    Shell shell = new Shell(Files.createDirectories(scratch), Programs.ALL);
    List<String> commands = commands();
    assertFalse(commands.isEmpty(), file + " has no RUN line");
    for (String command : commands) {
      Shell.Result result = shell.run(SUBSTITUTION.matcher(command).replaceAll(this::expand));
      if (result.status() != 0) {
        fail(
            "%s\nRUN: %s\nexit status %d, with %%t = %s\n%s"
                .formatted(file, command, result.status(), temporary(), result.output()));
      }
    }
  }

  private List<String> commands() throws IOException {
    List<String> commands = new ArrayList<>();
    String unfinished = "";
    for (Matcher line = RUN_LINE.matcher(Files.readString(file, ISO_8859_1)); line.find(); ) {
      String command = unfinished + line.group(1).strip();
      unfinished = command.endsWith("\\") ? command.substring(0, command.length() - 1) + " " : "";
      if (unfinished.isEmpty()) {
        commands.add(command);
      }
    }
    assertEquals("", unfinished, file + " ends in a continued RUN line");
    return commands;
  }

  private String expand(MatchResult substitution) {
    return Matcher.quoteReplacement(
        switch (substitution.group(1)) {
          case "s" -> escaped(file);
          case "S", "p" -> escaped(file.getParent());
          case "t" -> escaped(temporary());
          default -> "%";
        });
  }

  private Path temporary() {
    return scratch.resolve(file.getFileName() + ".tmp");
  }

  private static String escaped(Path path) {
    return path.toString().replaceAll("[\\s'\"\\\\|&;<>]", "\\\\$0");
  }
}
