package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Assumptions and expected values, under an older name. */
@SpirvExtension(
    name = OptimizationHints.NAME,
    summary = "Assumptions and expected values, under an older name")
public final class OptimizationHints implements Extension {
  static final String NAME = "SPV_INTEL_optimization_hints";
}
