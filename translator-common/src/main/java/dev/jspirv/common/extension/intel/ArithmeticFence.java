package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Fences that stop floating-point reassociation. */
@SpirvExtension(
    name = ArithmeticFence.NAME,
    summary = "Fences that stop floating-point reassociation")
public final class ArithmeticFence implements Extension {
  static final String NAME = "SPV_INTEL_arithmetic_fence";
}
