package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Reads an instruction and a constant expression alike. */
public final class Operands {
  private Operands() {}

  public static Opcode opcode(Value user) {
    return user instanceof Instruction instruction
        ? instruction.opcode()
        : ((ConstantExpr) user).opcode();
  }

  /** Whether a value is an instruction or a constant expression with this opcode. */
  public static boolean is(Value value, Opcode opcode) {
    return (value instanceof Instruction || value instanceof ConstantExpr)
        && opcode(value) == opcode;
  }

  public static int flags(Value user) {
    return user instanceof Instruction instruction
        ? instruction.flags()
        : ((ConstantExpr) user).flags();
  }

  public static int count(Value user) {
    return user instanceof Instruction instruction
        ? instruction.operandCount()
        : ((Constant) user).operandCount();
  }

  public static Value get(Value user, int position) {
    return user instanceof Instruction instruction
        ? instruction.operand(position)
        : ((Constant) user).operand(position);
  }

  /** The type that a {@code getelementptr} steps over. */
  public static Type sourceType(Value address) {
    return address instanceof GetElementPtr instruction
        ? instruction.sourceType()
        : ((ConstantExpr) address).sourceType();
  }

  /** The type that a {@code getelementptr} arrives at. */
  public static Type indexedType(Value address) {
    Type type = sourceType(address);
    for (int i = 2; i < count(address); i++) {
      type = requireNonNull(GetElementPtr.step(type, get(address, i)));
    }
    return type;
  }

  /** The operand of a {@code bitcast} or an {@code addrspacecast}, or else null. */
  public static @Nullable Value castSource(Value pointer) {
    return is(pointer, Opcode.BITCAST) || is(pointer, Opcode.ADDR_SPACE_CAST)
        ? get(pointer, 0)
        : null;
  }

  /** The end of a chain of {@link #castSource}s. Unreachable code may cast a value to itself. */
  public static Value withoutCasts(Value pointer) {
    Value origin = pointer;
    for (int depth = 0; depth < Limits.NESTING; depth++) {
      Value source = castSource(origin);
      if (source == null) {
        break;
      }
      origin = source;
    }
    return origin;
  }

  /**
   * What a constant is a cast of, or is the address of with no offset; or else the value itself.
   */
  public static Value stripCasts(Value value) {
    Value stripped = value;
    while (stripped instanceof ConstantExpr expression && keepsAddress(expression)) {
      stripped = expression.operand(0);
    }
    return stripped;
  }

  private static boolean keepsAddress(ConstantExpr expression) {
    if (expression.opcode() != Opcode.GET_ELEMENT_PTR) {
      return expression.opcode() == Opcode.ADDR_SPACE_CAST || expression.opcode() == Opcode.BITCAST;
    }
    for (int i = 1; i < expression.operandCount(); i++) {
      if (!expression.operand(i).isZero()) {
        return false;
      }
    }
    return true;
  }
}
