package dev.jspirv.common.builtin.opencl;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Looks at pointer arithmetic alike, whether it is an instruction or a constant expression. */
final class Addresses {
  private Addresses() {}

  /** The operand of a {@code bitcast} or an {@code addrspacecast}, or else null. */
  static @Nullable Value castSource(Value pointer) {
    Opcode opcode = opcode(pointer);
    return opcode == Opcode.BITCAST || opcode == Opcode.ADDR_SPACE_CAST
        ? operands(pointer)[0]
        : null;
  }

  /**
   * What a {@code getelementptr} with only zero indices starts from, or else the pointer itself.
   */
  static Value withoutZeroOffset(Value pointer) {
    if (indexedSource(pointer) == null) {
      return pointer;
    }
    Value[] operands = operands(pointer);
    for (int i = 1; i < operands.length; i++) {
      if (!(operands[i] instanceof Constant index && index.isZero())) {
        return pointer;
      }
    }
    return operands[0];
  }

  /** The type that a {@code getelementptr} indexes, or else null. */
  static @Nullable Type indexedSource(Value pointer) {
    if (pointer instanceof ConstantExpr expression) {
      return expression.opcode() == Opcode.GET_ELEMENT_PTR ? expression.sourceType() : null;
    }
    return pointer instanceof GetElementPtr address ? address.sourceType() : null;
  }

  /** The operands of an instruction or a constant expression. */
  static Value[] operands(Value value) {
    return value instanceof ConstantExpr expression
        ? expression.operands()
        : ((Instruction) value).operands();
  }

  private static @Nullable Opcode opcode(Value value) {
    if (value instanceof Instruction instruction) {
      return instruction.opcode();
    }
    return value instanceof ConstantExpr expression ? expression.opcode() : null;
  }
}
