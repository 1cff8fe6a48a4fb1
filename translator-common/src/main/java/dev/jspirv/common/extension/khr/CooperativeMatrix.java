package dev.jspirv.common.extension.khr;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Matrices;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.CooperativeMatrixUse;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Matrices that the work-items of a scope hold together, as {@code
 * target("spirv.CooperativeMatrixKHR", component, scope, rows, columns, use)}.
 *
 * <p>Everything done to one is a {@code __spirv_*} call, arithmetic and conversions included.
 * {@code __spirv_CooperativeMatrixLengthKHR} takes a value where the instruction takes its type.
 */
@SpirvExtension(
    name = CooperativeMatrix.NAME,
    summary = "Matrices that a scope of invocations shares",
    types = {Matrices.TYPE})
public final class CooperativeMatrix implements Extension {
  static final String NAME = "SPV_KHR_cooperative_matrix";
  private static final int SCOPE = 0;
  private static final int USE = 3;

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(Spelling.of().withResult().convergent(), Op.CooperativeMatrixLoadKHR);
    table.spell(
        Spelling.of().convergent(), Op.CooperativeMatrixStoreKHR, Op.CooperativeMatrixMulAddKHR);
    return table;
  }

  @Override
  public int emitType(Type type, Emitter emitter) {
    String fault =
        type instanceof TargetType matrix && matrix.name().equals(Matrices.TYPE)
            ? fault(matrix)
            : null;
    if (fault != null) {
      throw new IrException(
          CheckedInstructions.message(Op.TypeCooperativeMatrixKHR, fault), emitter.culprit());
    }
    return 0;
  }

  private static @Nullable String fault(TargetType matrix) {
    List<Integer> parameters = matrix.integerParameters();
    if (matrix.typeParameters().size() != 1 || parameters.size() != USE + 1) {
      return "Its parameters must be a component type, a scope, rows, columns and a use";
    } else if (!Shape.of(matrix.typeParameters().get(0)).isNumeric()
        || matrix.typeParameters().get(0).isVector()) {
      return "Component Type must be a scalar of integer or floating-point type";
    } else if (Integer.compareUnsigned(parameters.get(SCOPE), Scope.Invocation.value()) > 0) {
      return "Unsupported Scope parameter";
    } else if (CooperativeMatrixUse.byValue(parameters.get(USE)) == null) {
      return "Incorrect Use parameter, should be MatrixA, MatrixB or Accumulator";
    }
    return null;
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (emitter.builtinOf(instruction) != Op.CooperativeMatrixLengthKHR) {
      return false;
    }
    Type matrix = instruction.operand(0).type();
    if (Matrices.component(matrix) == null || !instruction.type().isInteger(32)) {
      throw new IrException(
          CheckedInstructions.message(
              Op.CooperativeMatrixLengthKHR,
              "It must take a cooperative matrix and return a 32-bit integer"),
          instruction);
    }
    emitter.finish(
        emitter.begin(Op.CooperativeMatrixLengthKHR, instruction).add(emitter.type(matrix)),
        instruction);
    return true;
  }
}
