package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.type.Type;

/**
 * Core SPIR-V cannot stop a kernel. Leaving {@code unreachable} in a trap's place would let a
 * driver's compiler delete the check that leads there, so the function returns instead. That ends
 * the work-item if the function is its kernel.
 */
final class Traps {
  private final Target target;
  private final Code code;
  private boolean warned;

  Traps(Target target, Code code) {
    this.target = target;
    this.code = code;
  }

  /** What follows the trap moves to a block that nothing leads to. */
  void expand(Call trap) {
    Function function = trap.function();
    if (!function.isKernel() && !warned) {
      warned = true;
      target
          .problems()
          .warning(
              "core SPIR-V cannot stop a work-item, so a trap outside a kernel's own body returns"
                  + " to the caller",
              trap);
    }
    code.splitBefore(trap, "trapped");
    Type result = function.signature().result();
    code.ret(result.isVoid() ? null : code.constants().zero(result));
    trap.erase();
  }
}
