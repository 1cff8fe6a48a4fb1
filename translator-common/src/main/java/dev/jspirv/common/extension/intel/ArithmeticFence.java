package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * The older name of {@code SPV_EXT_arithmetic_fence}. The grammar gives both the same capability,
 * so that extension's class serves this one too. A module declares the newer if both are enabled.
 */
@SpirvExtension(
    name = ArithmeticFence.NAME,
    summary = "Fences that stop floating-point reassociation, by the older name")
public final class ArithmeticFence implements Extension {
  static final String NAME = "SPV_INTEL_arithmetic_fence";
}
