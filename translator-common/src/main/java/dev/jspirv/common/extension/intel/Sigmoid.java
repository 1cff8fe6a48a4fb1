package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code __spirv_FSigmoidINTEL}, the logistic function of each component. */
@SpirvExtension(
    name = Sigmoid.NAME,
    summary = "The sigmoid function",
    symbols = {"__spirv_FSigmoidINTEL"})
public final class Sigmoid implements CheckedInstructions {
  static final String NAME = "SPV_INTEL_sigmoid";

  @Override
  public boolean checks(Op op) {
    return op == Op.FSigmoidINTEL;
  }

  @Override
  public @Nullable String fault(Op op, Shape result, List<Shape> operands) {
    return result.holdsFloats() && (result.bits() == 16 || result.bits() == 32)
        ? CheckedInstructions.sameAsResult(result, operands)
        : "Result value must be a scalar or vector of floating-point 16-bit or 32-bit type";
  }
}
