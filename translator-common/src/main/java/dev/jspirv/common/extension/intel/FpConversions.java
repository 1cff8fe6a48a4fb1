package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Saturating and stochastically rounded floating-point conversions. */
@SpirvExtension(
    name = FpConversions.NAME,
    summary = "Saturating and stochastically rounded floating-point conversions")
public final class FpConversions implements Extension {
  static final String NAME = "SPV_INTEL_fp_conversions";
}
