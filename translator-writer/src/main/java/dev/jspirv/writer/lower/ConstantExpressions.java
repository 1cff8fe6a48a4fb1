package dev.jspirv.writer.lower;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.writer.infer.Callees;
import dev.jspirv.writer.infer.Operands;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns the constant expressions that instructions use into instructions, since drivers take few
 * forms of {@code OpSpecConstantOp}. Each is computed once per function, in the entry block.
 */
final class ConstantExpressions {
  private final IrBuilder builder;
  private final Callees callees;

  /** By index: the instruction that last computed an expression, perhaps in another function. */
  private @Nullable Instruction[] computed = new Instruction[0];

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
    return intrinsic == Intrinsic.VAR_ANNOTATION
        || intrinsic == Intrinsic.PTR_ANNOTATION
        || intrinsic == Intrinsic.ANNOTATION;
  }

  private Value evaluate(Constant constant, Function function) {
    if (!(constant instanceof ConstantExpr expression)) {
      return constant;
    } else if (expression.opcode() == Opcode.ADDR_SPACE_CAST && expression.operand(0).isZero()) {
      return builder.constants().zero(expression.type());
    }
    if (expression.index() >= computed.length) {
      computed = Arrays.copyOf(computed, builder.module().valueCount());
    }
    Instruction known = computed[expression.index()];
    if (known != null && known.function().equals(function)) {
      return known;
    }
    Value[] operands = new Value[expression.operandCount()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = evaluate(expression.operand(i), function);
    }
    Instruction instruction = builder.evaluate(expression, operands);
    computed[expression.index()] = instruction;
    return instruction;
  }
}
