package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.FPFastMathMode;

/**
 * LLVM's {@code contract} and {@code reassoc}. Without the extension only {@code fast} has them.
 */
@SpirvExtension(
    name = FpFastMathMode.NAME,
    summary = "The contract and reassoc fast-math flags",
    whenEnabled = true)
public final class FpFastMathMode implements Extension {
  static final String NAME = "SPV_INTEL_fp_fast_math_mode";

  @Override
  public int fastMathBits(Emitter emitter) {
    return FPFastMathMode.AllowContractFastINTEL | FPFastMathMode.AllowReassocINTEL;
  }
}
