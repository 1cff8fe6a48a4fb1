package dev.jspirv.common.extension.numeric;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the extensions of sub-group matrix products share. */
public final class MatrixProducts {
  public static final String PLAIN = "__spirv_SubgroupMatrixMultiplyAccumulateINTEL";

  public static final String SCALED = "__spirv_SubgroupScaledMatrixMultiplyAccumulateINTEL";

  private MatrixProducts() {}

  /** The rule for either product, whose first operand is the inner dimension. */
  public static @Nullable String fault(Shape result, List<Shape> operands) {
    if (!operands.get(0).isScalarInt32()) {
      return "K Dim must be a scalar of integer 32-bit type";
    }
    boolean isNumeric = result.isNumeric();
    for (Shape operand : operands) {
      isNumeric &= operand.isNumeric();
    }
    return isNumeric
        ? null
        : "Result and operands must be scalars or vectors of integer or floating-point type";
  }

  /** Reports a product that has some of an extension's flags while that is not enabled. */
  public static void requireFor(
      int flags, String format, String extension, Instruction instruction, Emitter emitter) {
    Enumerant callee = emitter.builtinOf(instruction);
    if ((callee != Op.SubgroupMatrixMultiplyAccumulateINTEL
            && callee != Op.SubgroupScaledMatrixMultiplyAccumulateINTEL)
        || emitter.spirv().gate().allows(extension)) {
      return;
    }
    Call call = (Call) instruction;
    int position = Objects.requireNonNull(callee).facts().requiredOperands() - 2;
    if (position < call.argumentCount()
        && call.argument(position) instanceof ConstantInt mask
        && (mask.intValue() & flags) != 0) {
      String detail =
          "\n" + callee.name() + " with " + format + " operand flags requires this extension";
      emitter.translation().problems().missingExtension(extension, detail, call);
    }
  }
}
