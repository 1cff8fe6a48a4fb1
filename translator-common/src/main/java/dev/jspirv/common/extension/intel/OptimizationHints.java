package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * The draft of {@code SPV_KHR_expect_assume}. The grammar gives both the same numbers, so that
 * extension's class serves this one too. A module declares the newer if both are enabled.
 */
@SpirvExtension(
    name = OptimizationHints.NAME,
    summary = "Assumptions and expected values, by the older name")
public final class OptimizationHints implements Extension {
  static final String NAME = "SPV_INTEL_optimization_hints";
}
