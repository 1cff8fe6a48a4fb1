package dev.jspirv.maven;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderTest {
  private static final String MODULE = "target triple = \"spir64\"\n";

  @TempDir Path sources;
  @TempDir Path outputs;
  @TempDir Path stamps;

  private Folder.Summary update(String... options) throws IOException {
    return new Folder(sources, outputs, stamps).update(List.of(options), "1");
  }

  @BeforeEach
  void translateTwoModules() throws IOException {
    Files.writeString(sources.resolve("a.ll"), MODULE);
    Files.writeString(sources.resolve("b.ll"), MODULE);
    assertEquals(new Folder.Summary(2, 0, 0, ""), update());
  }

  @Test
  void translatesOnlyWhatChanged() throws IOException {
    assertEquals(0, update().translated());
    Files.writeString(sources.resolve("a.ll"), MODULE.replace("64", ""));
    assertEquals(1, update().translated());
    Files.delete(outputs.resolve("b.spv"));
    assertEquals(1, update().translated());
    assertEquals(2, update("--spirv-mem2reg").translated());
  }

  @Test
  void removesTheOutputOfAModuleThatIsGone() throws IOException {
    Files.delete(sources.resolve("a.ll"));
    assertEquals(new Folder.Summary(0, 1, 0, ""), update());
    assertFalse(Files.exists(outputs.resolve("a.spv")));
  }

  @Test
  void reportsABadModuleOnEveryBuild() throws IOException {
    Files.writeString(sources.resolve("a.ll"), "oops");
    assertEquals(1, update().refused());
    assertTrue(update().messages().contains("a.ll:1:1: error: "));
  }

  @Test
  void refusesTwoModulesOfOneName() throws IOException {
    Files.writeString(sources.resolve("a.bc"), MODULE);
    assertThrows(IOException.class, this::update);
  }
}
