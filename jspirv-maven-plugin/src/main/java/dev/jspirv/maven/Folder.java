package dev.jspirv.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.jspirv.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A folder of modules, and the folder of their translations. For each output, a file of the same
 * name under {@code stamps} holds a hash of everything that went into it.
 */
record Folder(Path sources, Path outputs, Path stamps) {
  record Summary(int translated, int upToDate, int refused, String messages) {}

  /** Translates what has changed, and removes the outputs of modules that are gone. */
  Summary update(List<String> options, String version) throws IOException {
    Map<Path, Path> modules = modulesByOutput();
    for (Path name : filesUnder(stamps)) {
      if (!modules.containsKey(name)) {
        Files.deleteIfExists(outputs.resolve(name));
        Files.delete(stamps.resolve(name));
      }
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int translated = 0;
    int upToDate = 0;
    for (Map.Entry<Path, Path> module : modules.entrySet()) {
      Path output = outputs.resolve(module.getKey());
      Path stamp = stamps.resolve(module.getKey());
      String hash =
          Hashing.sha256()
              .newHasher()
              .putBytes(Files.readAllBytes(module.getValue()))
              .putString(version + options, UTF_8)
              .hash()
              .toString();
      if (Files.exists(output) && Files.exists(stamp) && Files.readString(stamp).equals(hash)) {
        upToDate++;
      } else if (translate(module.getValue(), output, options, messages)) {
        MoreFiles.createParentDirectories(stamp);
        Files.writeString(stamp, hash);
        translated++;
      }
    }
    return new Summary(
        translated, upToDate, modules.size() - translated - upToDate, messages.toString(UTF_8));
  }

  private Map<Path, Path> modulesByOutput() throws IOException {
    Map<Path, Path> modules = new TreeMap<>();
    for (Path name : filesUnder(sources)) {
      if (List.of("ll", "bc").contains(MoreFiles.getFileExtension(name))) {
        Path output = name.resolveSibling(MoreFiles.getNameWithoutExtension(name) + ".spv");
        if (modules.put(output, sources.resolve(name)) != null) {
          throw new IOException("both a .ll and a .bc file would be written to " + output);
        }
      }
    }
    return modules;
  }

  private boolean translate(Path module, Path output, List<String> options, OutputStream messages)
      throws IOException {
    MoreFiles.createParentDirectories(output);
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of(module.toString(), "-o", output.toString()));
    return Main.run(
            arguments.toArray(new String[0]),
            sources,
            InputStream.nullInputStream(),
            messages,
            messages)
        == 0;
  }

  private static List<Path> filesUnder(Path root) throws IOException {
    if (!Files.exists(root)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Files::isRegularFile).map(root::relativize).toList();
    }
  }
}
