package dev.jspirv.lit;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the files of a suite. */
final class TestFiles {
  /** The root of the checkout; Maven runs tests in their module's folder. */
  static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

  private TestFiles() {}

  /**
   * Returns, relative to {@code root}, the files whose names match {@code regex}, outside folders
   * called Inputs. The property {@code lit.filter} narrows them to paths with one of its words.
   */
  static List<Path> under(Path root, String regex) throws IOException {
    List<String> words = Splitter.on(',').splitToList(System.getProperty("lit.filter", ""));
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .map(root::relativize)
          .filter(file -> file.getFileName().toString().matches(regex))
          .filter(file -> !Iterables.contains(file, Path.of("Inputs")))
          .filter(file -> words.stream().anyMatch(file.toString()::contains))
          .sorted()
          .toList();
    }
  }
}
