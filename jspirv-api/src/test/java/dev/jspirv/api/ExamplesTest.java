package dev.jspirv.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.spirv.grammar.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples of docs/api.md, compiled and run. */
class ExamplesTest {
  private final Path kernel = Path.of("../test-resources/examples/square.ll");

  @Test
  void translateAndBack() throws IOException {
    TranslationOptions options =
        TranslationOptions.builder()
            .maxVersion(Version.V1_4)
            .extensions(Set.of("SPV_INTEL_subgroups"))
            .build();
    Translator translator = Translator.withOptions(options);
    byte[] spirv = translator.toSpirv(Source.read(kernel)).orElseThrow().toBytes();

    Source module = Source.of("square.spv", spirv);
    String text = translator.toLlvm(module, Format.LLVM_TEXT).orElseThrow().toText();
    ModuleInfo info = translator.describe(module).orElseThrow();

    assertTrue(text.contains("define spir_kernel void @square("));
    assertEquals("Physical64", info.report().addressingModel());
  }

  @Test
  void readDiagnostics() {
    List<String> log = new ArrayList<>();
    Result<Output> result = Translator.withDefaults().toSpirv(Source.of("bad.ll", "\n  oops"));
    for (Diagnostic diagnostic : result.diagnostics()) {
      log.add(diagnostic.severity() + " in line " + diagnostic.line());
    }

    assertFalse(result.succeeded());
    assertEquals(List.of("ERROR in line 2"), log);
  }

  @Test
  void theManualShowsOnlyCodeFromThisClass() throws IOException {
    String code =
        Files.readString(Path.of("../jspirv-api/src/test/java/dev/jspirv/api/ExamplesTest.java"))
            .replaceAll("\\s", "");
    Matcher example =
        Pattern.compile("(?s)```java(.*?)```").matcher(Files.readString(Path.of("../docs/api.md")));
    int count = 0;
    for (; example.find(); count++) {
      assertTrue(code.contains(example.group(1).replaceAll("\\s", "")), example.group(1));
    }
    assertEquals(2, count);
  }
}
