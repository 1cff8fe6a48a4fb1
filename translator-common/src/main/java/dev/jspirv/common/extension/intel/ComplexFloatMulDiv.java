package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code __spirv_ComplexFMulINTEL} and {@code __spirv_ComplexFDivINTEL}, on vectors in which real
 * and imaginary parts alternate.
 */
@SpirvExtension(
    name = ComplexFloatMulDiv.NAME,
    summary = "Multiplication and division of complex numbers",
    symbols = {"__spirv_ComplexF"})
public final class ComplexFloatMulDiv implements CheckedInstructions {
  static final String NAME = "SPV_INTEL_complex_float_mul_div";

  @Override
  public boolean checks(Op op) {
    return op == Op.ComplexFMulINTEL || op == Op.ComplexFDivINTEL;
  }

  @Override
  public @Nullable String fault(Op op, Shape result, List<Shape> operands) {
    return result.holdsFloats() && result.isNumeric() && result.lanes() % 2 == 0
        ? CheckedInstructions.sameAsResult(result, operands)
        : "Result value must be a floating-point vector with an even number of components";
  }
}
