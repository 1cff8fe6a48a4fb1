package dev.jspirv.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.common.TranslationOptions;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Only so many allocas of a loop are followed to the ends of their lives at once. */
class LoopAllocaTest {
  private static final String ARRAYS = "SPV_INTEL_variable_length_array";

  /** A loop with rows of allocas that escape. Those of a row are all alive together. */
  private static Source loop(int rows, int together) {
    StringBuilder body = new StringBuilder();
    for (int first = 0; first < rows * together; first += together) {
      for (int i = first; i < first + together; i++) {
        body.append("%a" + i + " = alloca i32\ncall spir_func void @keep(ptr %a" + i + ")\n");
      }
      for (int i = first; i < first + together; i++) {
        body.append("call void @llvm.lifetime.end.p0(ptr %a" + i + ")\n");
      }
    }
    String text =
        """
        target triple = "spir64"
        declare spir_func void @keep(ptr)
        declare void @llvm.lifetime.end.p0(ptr)
        define spir_func void @f(i1 %again) {
          br label %loop
        loop:
          BODY
          br i1 %again, label %loop, label %end
        end:
          ret void
        }
        """;
    return Source.of("loop.ll", text.replace("BODY", body));
  }

  @Test
  void anyNumberMayLiveInTurn() {
    assertTrue(Translator.withDefaults().toSpirv(loop(10, 256)).succeeded());
  }

  @Test
  void thosePastTheLimitGetNewMemoryInEachRound() {
    Result<Output> refused = Translator.withDefaults().toSpirv(loop(1, 300));
    assertFalse(refused.succeeded());
    assertTrue(refused.diagnostics().toString().contains(ARRAYS));

    Translator translator =
        Translator.withOptions(TranslationOptions.builder().extensions(Set.of(ARRAYS)).build());
    String text = translator.toSpirv(loop(1, 300), Format.SPIRV_ASSEMBLY).orElseThrow().toText();
    assertEquals(44, text.lines().filter(line -> line.contains("OpVariableLengthArray")).count());
  }
}
