package dev.jspirv.common.extension.numeric;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.ModuleRules;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Instruction;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An extension with rules for the types of its instructions' operands. Each rule is stated once,
 * and applied to the {@code __spirv_*} calls that are written and the instructions that are read.
 */
public interface CheckedInstructions extends Extension, ModuleRules {
  boolean checks(Op op);

  /**
   * The rule that an instruction breaks, or null.
   *
   * @param operands those that the grammar requires, which must all be values
   */
  @Nullable String fault(Op op, Shape result, List<Shape> operands);

  /** A refusal of an instruction, in llvm-spirv's words. */
  static String message(Op op, String fault) {
    return message(op.name().replace("ALTERA", "INTEL"), fault);
  }

  static String message(String instruction, String fault) {
    return "InvalidInstruction: Can't translate llvm instruction:\n" + instruction + "\n" + fault;
  }

  @Override
  default void beforeInstruction(Instruction instruction, Emitter emitter) {
    if (instruction instanceof Call call
        && emitter.builtinOf(call) instanceof Op op
        && checks(op)
        && call.argumentCount() >= requiredOperands(op)) {
      List<Shape> operands = new ArrayList<>();
      for (int i = 0; i < requiredOperands(op); i++) {
        operands.add(Shape.of(call.argument(i).type()));
      }
      String fault = fault(op, Shape.of(call.type()), operands);
      if (fault != null) {
        emitter.translation().problems().error(message(op, fault), call);
      }
    }
  }

  @Override
  default void check(SpirvModule module) {
    for (SpirvFunction function : module.functions()) {
      for (SpirvInstruction instruction : function.body()) {
        if (checks(instruction.op())) {
          checkInstruction(module, instruction);
        }
      }
    }
  }

  private void checkInstruction(SpirvModule module, SpirvInstruction instruction) {
    Op op = instruction.op();
    List<Shape> operands = new ArrayList<>();
    for (int i = 0; i < requiredOperands(op); i++) {
      operands.add(Shape.of(module, module.typeOf(instruction.operand(i))));
    }
    String fault =
        fault(op, Shape.of(module, module.definition(instruction.resultType())), operands);
    if (fault != null) {
      throw SpirvException.atWord(instruction.offset(), message(op, fault));
    }
  }

  /** The count leaves out the result and its type. */
  private static int requiredOperands(Op op) {
    return op.facts().requiredOperands() - 2;
  }

  /** The rule that each of some operands has the type of the result. */
  static @Nullable String sameAsResult(Shape result, List<Shape> operands) {
    for (Shape operand : operands) {
      if (operand.lanes() != result.lanes()) {
        return "Input type must have the same number of components as result type";
      } else if (!operand.matches(result)) {
        return "Input type must be the same as result type";
      }
    }
    return null;
  }
}
