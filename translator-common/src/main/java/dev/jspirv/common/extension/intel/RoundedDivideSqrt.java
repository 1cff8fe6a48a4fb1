package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Rounding modes on division and square root. */
@SpirvExtension(
    name = RoundedDivideSqrt.NAME,
    summary = "Rounding modes on division and square root")
public final class RoundedDivideSqrt implements Extension {
  static final String NAME = "SPV_INTEL_rounded_divide_sqrt";
}
