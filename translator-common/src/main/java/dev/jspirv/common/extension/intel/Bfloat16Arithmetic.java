package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Arithmetic on bfloat values. */
@SpirvExtension(name = Bfloat16Arithmetic.NAME, summary = "Arithmetic on bfloat values")
public final class Bfloat16Arithmetic implements Extension {
  static final String NAME = "SPV_INTEL_bfloat16_arithmetic";
}
