package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The contract and reassoc fast-math flags. */
@SpirvExtension(name = FpFastMathMode.NAME, summary = "The contract and reassoc fast-math flags")
public final class FpFastMathMode implements Extension {
  static final String NAME = "SPV_INTEL_fp_fast_math_mode";
}
