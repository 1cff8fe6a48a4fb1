package dev.jspirv.api;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/**
 * The allocas of a loop are followed to the ends of their lives, up to a limit on all the paths.
 */
class LoopAllocaTest {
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
  void manyMayLiveInTurn() {
    assertTrue(Translator.withDefaults().toSpirv(loop(20, 500)).succeeded());
  }

  @Test
  void thousandsThatLiveTogetherAreRefused() {
    Result<Output> result = Translator.withDefaults().toSpirv(loop(1, 5000));
    assertFalse(result.succeeded());
    assertTrue(result.diagnostics().get(0).message().contains("add up to more than"));
  }
}
