package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import java.util.HashMap;
import java.util.Map;

/** Replaces the uses of {@code i1} as a number, which SPIR-V's booleans are not. */
final class Booleans {
  private final Code code;

  /** The 32-bit numbers from which some booleans were made, for extensions to take up again. */
  private final Map<Value, Value> widened = new HashMap<>();

  Booleans(Code code) {
    this.code = code;
  }

  /** Whether the instruction was replaced, or had others put before it. */
  boolean rewrite(Instruction at) {
    return switch (at.opcode()) {
      case ADD,
          SUB,
          MUL,
          UDIV,
          SDIV,
          UREM,
          SREM,
          SHL,
          LSHR,
          ASHR,
          TRUNC,
          FP_TO_UI,
          FP_TO_SI,
          PTR_TO_INT ->
          isBoolean(at) && replace(at);
      case ICMP ->
          isBoolean(at.operand(0)) && !((Compare) at).predicate().isEquality() && replace(at);
      case BITCAST -> (isBoolean(at) || isBoolean(at.operand(0))) && replace(at);
      case ZEXT -> !widened.isEmpty() && reuseWidened(at);
      case SWITCH, ALLOCA, INT_TO_PTR -> widenOperands(at, 0, false);
      case GET_ELEMENT_PTR -> widenOperands(at, 1, true);
      case EXTRACT_ELEMENT, INSERT_ELEMENT -> widenOperands(at, at.operandCount() - 1, false);
      default -> false;
    };
  }

  private static boolean isBoolean(Value value) {
    return value.type().scalar().isInteger(1);
  }

  private Type words(Value value) {
    return code.integers(value.type(), 32);
  }

  private boolean widenOperands(Instruction at, int first, boolean signed) {
    boolean changed = false;
    for (int i = first; i < at.operandCount(); i++) {
      Value operand = at.operand(i);
      if (isBoolean(operand)) {
        code.moveBefore(at);
        at.setOperand(i, code.convert(operand, words(operand), signed));
        changed = true;
      }
    }
    return changed;
  }

  private boolean reuseWidened(Instruction extension) {
    Value number = widened.get(extension.operand(0));
    if (number == null || !number.type().equals(extension.type())) {
      return false;
    }
    extension.replaceAndErase(number);
    return true;
  }

  private boolean replace(Instruction at) {
    code.moveBefore(at);
    at.supersedeWith(expand(at));
    return true;
  }

  private Value expand(Instruction at) {
    Value first = at.operand(0);
    return switch (at.opcode()) {
      case ADD, SUB -> code.xor(first, at.operand(1));
      case MUL -> code.and(first, at.operand(1));
      // The only divisor is true.
      case UDIV, SDIV -> first;
      case UREM, SREM -> code.constant(at.type(), 0);
      case SHL, LSHR, ASHR -> shift(at);
      case ICMP -> order(((Compare) at).predicate(), first, at.operand(1));
      case TRUNC -> code.zeroExtend(first, at.type());
      case BITCAST -> {
        int count = code.laneCount(at.type());
        yield code.compose(at.type(), code.regroup(code.lanes(first), at.type().scalar(), count));
      }
      default -> code.zeroExtend(code.cast(at.opcode(), first, words(at)), at.type());
    };
  }

  /** A shift by one is poison, so neither the direction nor a mask matters. */
  private Value shift(Instruction at) {
    Value value = code.zeroExtend(at.operand(0), words(at));
    Value number = code.shift(Opcode.LSHR, value, code.zeroExtend(at.operand(1), words(at)));
    Value result = code.test(Predicate.NE, number, 0);
    widened.put(result, number);
    return result;
  }

  /** With a sign, true is -1 and so comes before false. */
  private Value order(Predicate predicate, Value left, Value right) {
    boolean falseOnLeft = predicate.holds(-1) != predicate.isSigned();
    Value low = code.not(falseOnLeft ? left : right);
    Value high = falseOnLeft ? right : left;
    return predicate.holds(0) ? code.or(low, high) : code.and(low, high);
  }
}
