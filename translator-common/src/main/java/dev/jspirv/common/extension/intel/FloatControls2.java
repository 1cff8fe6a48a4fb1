package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Further rounding and floating-point modes for functions and kernels. */
@SpirvExtension(
    name = FloatControls2.NAME,
    summary = "Further rounding and floating-point modes for functions and kernels")
public final class FloatControls2 implements Extension {
  static final String NAME = "SPV_INTEL_float_controls2";
}
