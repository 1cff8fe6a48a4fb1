package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code __spirv_BitwiseFunctionINTEL(a, b, c, table)}, any function of three bits, given by its
 * truth table.
 */
@SpirvExtension(
    name = TernaryBitwiseFunction.NAME,
    summary = "Any bitwise function of three operands",
    symbols = {"__spirv_BitwiseFunctionINTEL"})
public final class TernaryBitwiseFunction implements CheckedInstructions {
  static final String NAME = "SPV_INTEL_ternary_bitwise_function";

  @Override
  public boolean checks(Op op) {
    return op == Op.BitwiseFunctionINTEL;
  }

  @Override
  public @Nullable String fault(Op op, Shape result, List<Shape> operands) {
    if (result.kind() != Shape.Kind.INTEGER || !result.isNumeric()) {
      return "Result value must be a scalar or vector of integer type";
    } else if (!operands.get(3).isScalarInt32()) {
      return "LUTIndex must be a scalar of integer 32-bit type";
    }
    return CheckedInstructions.sameAsResult(result, operands.subList(0, 3));
  }
}
