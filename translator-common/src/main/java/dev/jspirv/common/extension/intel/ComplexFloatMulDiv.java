package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Multiplication and division of complex numbers. */
@SpirvExtension(
    name = ComplexFloatMulDiv.NAME,
    summary = "Multiplication and division of complex numbers")
public final class ComplexFloatMulDiv implements Extension {
  static final String NAME = "SPV_INTEL_complex_float_mul_div";
}
