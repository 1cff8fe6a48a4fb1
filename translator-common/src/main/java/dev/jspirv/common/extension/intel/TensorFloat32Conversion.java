package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code __spirv_RoundFToTF32INTEL}, which rounds each {@code float} to the precision of TF32. */
@SpirvExtension(
    name = TensorFloat32Conversion.NAME,
    summary = "Rounding of float to TensorFloat-32",
    symbols = {"__spirv_RoundFToTF32INTEL"})
public final class TensorFloat32Conversion implements CheckedInstructions {
  static final String NAME = "SPV_INTEL_tensor_float32_conversion";

  @Override
  public boolean checks(Op op) {
    return op == Op.RoundFToTF32INTEL;
  }

  @Override
  public @Nullable String fault(Op op, Shape result, List<Shape> operands) {
    if (!result.holds(Shape.Kind.FLOAT, 32)) {
      return "Result value must be a scalar or vector of floating-point 32-bit type";
    } else if (!operands.get(0).holds(Shape.Kind.FLOAT, 32)) {
      return "Input value must be a scalar or vector of floating-point 32-bit type";
    }
    return CheckedInstructions.sameAsResult(result, operands);
  }
}
