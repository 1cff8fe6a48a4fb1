package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Fixed-point mathematics of any precision. */
@SpirvExtension(
    name = ArbitraryPrecisionFixedPoint.NAME,
    summary = "Fixed-point mathematics of any precision")
public final class ArbitraryPrecisionFixedPoint implements Extension {
  static final String NAME = "SPV_INTEL_arbitrary_precision_fixed_point";
}
