package dev.jspirv.writer.lower;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.writer.infer.Callees;
import org.jspecify.annotations.Nullable;

/**
 * Turns the constant expressions that instructions use into instructions, since drivers take few
 * forms of {@code OpSpecConstantOp}. Each is computed once per function, in the entry block.
 */
final class ConstantExpressions {
  private final IrBuilder builder;
  private final Callees callees;

  /** The instruction that last computed an expression, perhaps in another function. */
  private final SparseArray<Instruction> computed = new SparseArray<>();

  ConstantExpressions(IrBuilder builder, Callees callees) {
    this.builder = builder;
    this.callees = callees;
  }

  void expandOperands(Instruction user) {
    for (int i = 0; i < user.operandCount(); i++) {
      if (user.operand(i) instanceof ConstantExpr expression) {
        user.setOperand(i, replacement(user, i, expression));
      }
    }
  }

  private Value replacement(Instruction user, int position, ConstantExpr expression) {
    if (user instanceof Call call) {
      Value stripped = Operands.stripCasts(expression);
      if (stripped instanceof Function && callees.builtin(call.callee()) != null) {
        return stripped;
      } else if (position > 0 && isAnnotation(callees.intrinsic(call.callee()))) {
        return expression;
      }
    }
    BasicBlock entry = user.function().entry();
    builder.moveBefore(user.block().equals(entry) ? user : entry.terminator());
    builder.standFor(user);
    builder.setDebugLocation(null);
    return evaluate(expression, user.function());
  }

  private static boolean isAnnotation(@Nullable Intrinsic intrinsic) {
    return intrinsic != null && intrinsic.isAnnotation();
  }

  /** Optimizers leave such casts of null, which SPIR-V has only to and from generic pointers. */
  private static boolean isNullOfAnotherSpace(ConstantExpr cast) {
    return cast.opcode() == Opcode.ADDR_SPACE_CAST
        && cast.operand(0).isZero()
        && !(isConvertible(cast.type(), cast.operand(0).type())
            || isConvertible(cast.operand(0).type(), cast.type()));
  }

  private static boolean isConvertible(Type generic, Type other) {
    return generic instanceof PointerType first
        && first.addressSpace() == AddressSpaces.GENERIC
        && other instanceof PointerType second
        && second.addressSpace() != AddressSpaces.CONSTANT;
  }

  private Value evaluate(Constant constant, Function function) {
    if (!(constant instanceof ConstantExpr expression)) {
      return constant;
    } else if (isNullOfAnotherSpace(expression)) {
      return builder.constants().zero(expression.type());
    }
    Instruction known = computed.get(expression.index());
    if (known != null && known.function().equals(function)) {
      return known;
    }
    Value[] operands = new Value[expression.operandCount()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = evaluate(expression.operand(i), function);
    }
    Instruction instruction = builder.evaluate(expression, operands);
    computed.put(expression.index(), instruction);
    return instruction;
  }
}
