package dev.jspirv.lit.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import dev.jspirv.lit.shell.Call.Command;
import dev.jspirv.lit.shell.Words.Word;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Runs command lines with pipes, redirections, {@code &&}, {@code ||} and {@code ;}. */
public final class Shell {
  /** How a command line ended, and what it wrote that was not piped or redirected. */
  public record Result(int status, String output) {}

  private final Map<String, Command> commands = new HashMap<>();
  private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
  private Path directory;

  /** Makes a shell that has {@code programs} as well as its own commands. */
  public Shell(Path directory, Map<String, Command> programs) {
    this.directory = directory;
    commands.putAll(FileCommands.ALL);
    commands.putAll(TextCommands.ALL);
    commands.putAll(programs);
    commands.put("true", call -> 0);
    commands.put("not", call -> dispatch(call) == 0 ? call.fail("not: the command succeeded") : 0);
    commands.put("cd", this::changeDirectory);
  }

  public Result run(String line) throws IOException {
    terminal.reset();
    int status = 0;
    boolean skip = false;
    List<Word> pipeline = new ArrayList<>();
    for (Word word : Words.split(line + " ;")) {
      if (word.is("&&") || word.is("||") || word.is(";")) {
        status = skip ? status : runPipeline(pipeline);
        skip = word.is(status == 0 ? "||" : "&&");
        pipeline.clear();
      } else {
        pipeline.add(word);
      }
    }
    return new Result(status, terminal.toString(UTF_8));
  }

  private int runPipeline(List<Word> words) throws IOException {
    int status = 0;
    byte[] piped = {};
    int start = 0;
    for (int end = 0; end <= words.size(); end++) {
      if (end == words.size() || words.get(end).is("|")) {
        ByteArrayOutputStream out = end == words.size() ? terminal : new ByteArrayOutputStream();
        status = Math.max(status, runCommand(words.subList(start, end), piped, out));
        piped = out.toByteArray();
        start = end + 1;
      }
    }
    return status;
  }

  /** Output on its way to a file. */
  private record Redirection(Path file, boolean append, ByteArrayOutputStream bytes) {
    void write() throws IOException {
      if (!file.equals(Path.of("/dev/null"))) {
        Files.write(file, bytes.toByteArray(), CREATE, append ? APPEND : TRUNCATE_EXISTING);
      }
    }
  }

  private int runCommand(List<Word> words, byte[] in, ByteArrayOutputStream out)
      throws IOException {
    ByteArrayOutputStream err = terminal;
    List<String> arguments = new ArrayList<>();
    List<Redirection> redirections = new ArrayList<>();
    for (Iterator<Word> rest = words.iterator(); rest.hasNext(); ) {
      Word word = rest.next();
      if (!word.isOperator()) {
        arguments.add(word.text());
      } else if (word.is("2>&1")) {
        err = out;
      } else if (word.is("<")) {
        in = Files.readAllBytes(directory.resolve(rest.next().text()));
      } else {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        redirections.add(
            new Redirection(
                directory.resolve(rest.next().text()), word.text().endsWith(">>"), bytes));
        if (word.text().startsWith("2")) {
          err = bytes;
        } else {
          out = bytes;
        }
      }
    }
    int status = dispatch(new Call(arguments, directory, in, out, err));
    for (Redirection redirection : redirections) {
      redirection.write();
    }
    return status;
  }

  /** Runs the command that the call's first argument names. */
  private int dispatch(Call call) throws IOException {
    List<String> words = call.arguments();
    Command command = commands.get(words.get(0));
    if (command == null) {
      throw new IllegalArgumentException("unsupported command " + words.get(0));
    }
    try {
      return command.run(call.withArguments(words.subList(1, words.size())));
    } catch (FileSystemException e) {
      return call.fail(words.get(0) + ": " + e);
    }
  }

  private int changeDirectory(Call call) throws IOException {
    directory = directory.resolve(call.arguments().get(0)).toRealPath();
    return 0;
  }
}
