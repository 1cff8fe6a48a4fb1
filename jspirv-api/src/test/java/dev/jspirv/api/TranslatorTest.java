package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TranslatorTest {
  private static final String TRIPLE = "target triple = \"spir64\"\n";

  private final Translator translator = Translator.withDefaults();
  private String square;
  private byte[] spirv;

  @BeforeEach
  void translateSquare() throws IOException {
    square = Files.readString(Path.of("../test-resources/examples/square.ll"));
    spirv = translator.toSpirv(Source.of("in", square)).orElseThrow().toBytes();
  }

  private static Diagnostic firstError(Result<?> result) {
    assertFalse(result.succeeded());
    return result.diagnostics().get(0);
  }

  private void assertNamedAs(String kind, byte[] input) {
    String message = firstError(translator.toSpirv(Source.of("in", input))).message();
    assertTrue(message.contains(kind), message);
  }

  @ParameterizedTest
  @EnumSource
  void recognisesWhatItWrites(Format format) {
    Source original = format.isLlvm() ? Source.of("in", square) : Source.of("in", spirv);
    assertEquals(
        format,
        FormatDetector.detect(translator.convert(original, format).orElseThrow().toBytes()));
  }

  @Test
  void takesTextAsWindowsSavesIt() {
    Source saved = Source.of("in", (char) 0xfeff + square.replace("\n", "\r\n"));
    assertArrayEquals(spirv, translator.toSpirv(saved).orElseThrow().toBytes());
  }

  @Test
  void namesFilesOfTheWrongKind() {
    assertNamedAs("a SPIR-V binary; add -r", spirv);
    assertNamedAs("UTF-16", square.getBytes(UTF_16));
    assertNamedAs("source code", "kernel void f() {}".getBytes(UTF_8));
    assertNamedAs("ELF object", "\177ELF\2\1".getBytes(ISO_8859_1));
    assertNamedAs("file is empty", new byte[0]);
    String message =
        firstError(translator.toLlvm(Source.of("in", square), Format.LLVM_TEXT)).message();
    assertTrue(message.startsWith("expected SPIR-V, but this is LLVM IR text"), message);
  }

  @Test
  void countsColumnsInCharactersAndKeepsTabs() {
    Diagnostic error =
        firstError(translator.toSpirv(Source.of("in", TRIPLE + "\t@\"é\" = oops ; \033[2J\r\n")));
    assertEquals("in:2:9", error.place());
    assertEquals(List.of("\t@\"é\" = oops ; ?[2J", "\t       ^"), error.context());
  }

  @Test
  void showsOnlyTheNeighbourhoodOfAFaultInALongLine() {
    Diagnostic error =
        firstError(
            translator.toSpirv(Source.of("in", " ".repeat(9999) + "oops" + " ".repeat(9999))));
    assertEquals(10_000, error.column());
    assertEquals(error.context().get(0).indexOf("oops"), error.context().get(1).indexOf('^'));
    assertTrue(error.toString().length() < 1000);
  }

  @Test
  void namesTheFunctionAndInstructionInBitcode() {
    String indirect =
        TRIPLE
            + "define spir_func i32 @caller(ptr %f) {\n  %r = call spir_func i32 %f()\n  ret i32 %r\n}\n";
    byte[] bitcode =
        translator.convert(Source.of("in", indirect), Format.LLVM_BITCODE).orElseThrow().toBytes();
    Diagnostic error = firstError(translator.toSpirv(Source.of("in.bc", bitcode)));
    assertEquals("in.bc", error.place());
    assertEquals(List.of("  in @caller: %r = call spir_func i32 %f()"), error.context());
  }

  @Test
  void throwsOnlyWhenAskedForAValueThatIsNotThere() {
    Result<Output> result = translator.toSpirv(Source.of("in", "oops"));
    assertTrue(
        assertThrows(NoSuchElementException.class, result::orElseThrow)
            .getMessage()
            .startsWith("in:1:1: error: "));
  }

  @Test
  void refusesAnUnknownExtensionUpFront() {
    TranslationOptions options =
        TranslationOptions.builder().extensions(Set.of("SPV_none")).build();
    assertThrows(IllegalArgumentException.class, () -> Translator.withOptions(options));
  }

  @Test
  void givesTheSameBytesToManyThreads() {
    IntStream.range(0, 200)
        .parallel()
        .forEach(
            i ->
                assertArrayEquals(
                    spirv, translator.toSpirv(Source.of("in", square)).orElseThrow().toBytes()));
  }

  @Test
  void takesTheDeepestNestingFromAThreadWithLittleStack() throws Exception {
    int depth = Limits.NESTING - 2;
    String module =
        TRIPLE
            + "@g = addrspace(1) global "
            + "[1 x ".repeat(depth)
            + "i32"
            + "]".repeat(depth)
            + " zeroinitializer";
    FutureTask<byte[]> task =
        new FutureTask<>(() -> translator.toSpirv(Source.of("in", module)).orElseThrow().toBytes());
    new Thread(null, task, "small", 1).start();
    assertTrue(task.get().length > depth * 4 * Integer.BYTES);
  }

  @Test
  void leavesAnInterruptPending() {
    Thread.currentThread().interrupt();
    Result<Output> result = translator.toSpirv(Source.of("in", square));
    assertTrue(Thread.interrupted());
    assertArrayEquals(spirv, result.orElseThrow().toBytes());
  }
}
