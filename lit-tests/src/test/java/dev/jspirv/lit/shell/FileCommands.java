package dev.jspirv.lit.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.jspirv.lit.shell.Call.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands that make, find and remove files. */
final class FileCommands {
  static final ImmutableMap<String, Command> ALL =
      ImmutableMap.of(
          "cp", FileCommands::copy,
          "ls", FileCommands::list,
          "mkdir", FileCommands::makeDirectory,
          "rm", FileCommands::remove,
          "split-file", FileCommands::split);

  private static final Pattern PART_HEADER = Pattern.compile("(?:.|//)--- (.+)");

  private FileCommands() {}

  private static int copy(Call call) throws IOException {
    List<String> names = call.operands("");
    Path target = call.directory().resolve(names.get(names.size() - 1));
    for (String name : names.subList(0, names.size() - 1)) {
      Path source = call.directory().resolve(name);
      Files.copy(
          source,
          Files.isDirectory(target) ? target.resolve(source.getFileName()) : target,
          REPLACE_EXISTING);
    }
    return 0;
  }

  private static int list(Call call) throws IOException {
    for (String name : call.operands("")) {
      Path path = call.directory().resolve(name).toRealPath();
      if (Files.isDirectory(path)) {
        MoreFiles.listFiles(path).stream()
            .sorted()
            .forEach(file -> call.print(file.getFileName() + "\n"));
      } else {
        call.print(name + "\n");
      }
    }
    return 0;
  }

  private static int makeDirectory(Call call) throws IOException {
    for (String name : call.operands("p")) {
      Files.createDirectories(call.directory().resolve(name));
    }
    return 0;
  }

  private static int remove(Call call) throws IOException {
    for (String name : call.operands("rf")) {
      Path path = call.directory().resolve(name);
      if (Files.exists(path) || !call.flags("rf").contains("f")) {
        MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    }
    return 0;
  }

  /** Writes each part of a file that a line like {@code ;--- name} starts into a folder. */
  private static int split(Call call) throws IOException {
    List<String> names = call.operands("");
    Map<String, StringBuilder> parts = new LinkedHashMap<>();
    StringBuilder part = new StringBuilder();
    for (String line : call.read(names.get(0)).lines().toList()) {
      Matcher header = PART_HEADER.matcher(line);
      if (header.matches()) {
        part = new StringBuilder();
        parts.put(header.group(1).strip(), part);
      } else {
        part.append(line).append('\n');
      }
    }
    for (Map.Entry<String, StringBuilder> entry : parts.entrySet()) {
      Path file = call.directory().resolve(names.get(1)).resolve(entry.getKey());
      MoreFiles.createParentDirectories(file);
      Files.writeString(file, entry.getValue(), ISO_8859_1);
    }
    return 0;
  }
}
