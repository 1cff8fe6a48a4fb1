package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Floating-point mathematics of any precision. */
@SpirvExtension(
    name = ArbitraryPrecisionFloatingPoint.NAME,
    summary = "Floating-point mathematics of any precision")
public final class ArbitraryPrecisionFloatingPoint implements Extension {
  static final String NAME = "SPV_INTEL_arbitrary_precision_floating_point";
}
