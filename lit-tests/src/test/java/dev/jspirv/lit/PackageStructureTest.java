package dev.jspirv.lit;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the dependencies between the product's packages to what the architecture promises. */
class PackageStructureTest {
  private static final String EXTENSIONS = "dev.jspirv.common.extension.";
  private static final Pattern PACKAGE = Pattern.compile("^package (.*);", Pattern.MULTILINE);
  private static final Pattern IMPORT =
      Pattern.compile("^import (?:static )?(dev\\.jspirv[.a-z0-9]*)\\.[A-Z]", Pattern.MULTILINE);

  private static final MutableGraph<String> uses = GraphBuilder.directed().build();
  private static List<Path> sources;

  @BeforeAll
  static void readImports() throws IOException {
    try (Stream<Path> files = Files.walk(TestFiles.PROJECT)) {
      sources = files.filter(PackageStructureTest::isProductSource).collect(toImmutableList());
    }
    for (Path source : sources) {
      String text = Files.readString(source);
      Matcher own = PACKAGE.matcher(text);
      for (Matcher used = IMPORT.matcher(text); own.find(0) && used.find(); ) {
        if (!used.group(1).equals(own.group(1))) {
          uses.putEdge(own.group(1), used.group(1));
        }
      }
    }
    assertTrue(uses.nodes().contains("dev.jspirv.ir"), "the sources were not found");
  }

  private static boolean isProductSource(Path file) {
    Path path = TestFiles.PROJECT.relativize(file);
    return path.toString().endsWith(".java")
        && path.getNameCount() > 4
        && path.subpath(1, 4).equals(Path.of("src", "main", "java"));
  }

  @Test
  void packagesFormNoCycle() {
    assertEquals(
        List.of(),
        uses.edges().stream()
            .filter(use -> Graphs.reachableNodes(uses, use.target()).contains(use.source()))
            .toList());
  }

  @Test
  void theCoreNamesNoExtension() {
    assertEquals(
        List.of(),
        uses.edges().stream()
            .filter(use -> use.target().startsWith(EXTENSIONS))
            .filter(use -> !use.source().startsWith(EXTENSIONS))
            .toList());
  }

  @Test
  void everyPackageIsDescribed() {
    assertEquals(
        List.of(),
        sources.stream()
            .map(source -> source.resolveSibling("package-info.java"))
            .distinct()
            .filter(Files::notExists)
            .toList());
  }
}
