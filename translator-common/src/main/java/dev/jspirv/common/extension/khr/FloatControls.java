package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Rounding, denormal and signed-zero modes of kernels. */
@SpirvExtension(
    name = FloatControls.NAME,
    summary = "Rounding, denormal and signed-zero modes of kernels")
public final class FloatControls implements Extension {
  static final String NAME = "SPV_KHR_float_controls";
}
