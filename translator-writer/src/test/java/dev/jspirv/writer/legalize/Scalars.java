package dev.jspirv.writer.legalize;

import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/**
 * What instructions compute from scalars. Of the floating-point types it knows float and double.
 */
final class Scalars {
  static final BigInteger MINUS_ONE = BigInteger.ONE.negate();

  private static final Set<Opcode> DIVISIONS =
      EnumSet.of(Opcode.UDIV, Opcode.SDIV, Opcode.UREM, Opcode.SREM);

  private Scalars() {}

  static BigInteger wrap(BigInteger number, int bits) {
    return number.and(BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
  }

  static BigInteger signed(BigInteger number, int bits) {
    return number.testBit(bits - 1) ? number.subtract(BigInteger.ONE.shiftLeft(bits)) : number;
  }

  static BigInteger bool(boolean value) {
    return value ? BigInteger.ONE : BigInteger.ZERO;
  }

  /** The nearest number that an integer of this width and signedness can hold. */
  static BigInteger clamp(BigInteger number, int bits, boolean signed) {
    BigInteger limit = BigInteger.ONE.shiftLeft(signed ? bits - 1 : bits);
    return number.min(limit.add(MINUS_ONE)).max(signed ? limit.negate() : BigInteger.ZERO);
  }

  static double real(BigInteger bits, int width) {
    return width == 32
        ? Float.intBitsToFloat(bits.intValue())
        : Double.longBitsToDouble(bits.longValue());
  }

  /** Every NaN has the same encoding. */
  static BigInteger encode(double number, int width) {
    long bits =
        width == 32 ? Float.floatToIntBits((float) number) : Double.doubleToLongBits(number);
    return wrap(BigInteger.valueOf(bits), width);
  }

  static BigInteger execute(Instruction at, Object[] operands) {
    boolean divides = DIVISIONS.contains(at.opcode());
    if (divides && Interpreter.defined(operands[1]).signum() == 0) {
      throw new Interpreter.Undefined();
    }
    if (Arrays.asList(operands).contains(null)) {
      return null;
    }
    BigInteger result =
        unwrapped(at, (BigInteger) operands[0], (BigInteger) operands[operands.length - 1]);
    return result == null ? null : wrap(result, width(at.type()));
  }

  private static int width(Type type) {
    return type.scalar().isPointer() ? 64 : type.scalar().bits();
  }

  private static BigInteger unwrapped(Instruction at, BigInteger a, BigInteger b) {
    int bits = width(at.operand(0).type());
    int resultBits = width(at.type());
    boolean overshifts = b.compareTo(BigInteger.valueOf(bits)) >= 0;
    return switch (at.opcode()) {
      case ADD -> a.add(b);
      case SUB -> a.subtract(b);
      case MUL -> a.multiply(b);
      case UDIV -> a.divide(b);
      case UREM -> a.remainder(b);
      case SDIV, SREM -> {
        BigInteger[] both = signed(a, bits).divideAndRemainder(signed(b, bits));
        if (both[0].bitLength() >= bits) {
          throw new Interpreter.Undefined();
        }
        yield both[at.opcode() == Opcode.SDIV ? 0 : 1];
      }
      case AND -> a.and(b);
      case OR -> a.or(b);
      case XOR -> a.xor(b);
      case SHL -> overshifts ? null : a.shiftLeft(b.intValue());
      case LSHR -> overshifts ? null : a.shiftRight(b.intValue());
      case ASHR -> overshifts ? null : signed(a, bits).shiftRight(b.intValue());
      case TRUNC, ZEXT, PTR_TO_INT, INT_TO_PTR, ADDR_SPACE_CAST -> a;
      case SEXT -> signed(a, bits);
      case ICMP -> {
        Predicate predicate = ((Compare) at).predicate();
        int order =
            predicate.isSigned() ? signed(a, bits).compareTo(signed(b, bits)) : a.compareTo(b);
        String name = predicate.keyword();
        yield bool(
            name.equals("ne")
                ? order != 0
                : name.contains(order < 0 ? "l" : order > 0 ? "g" : "e"));
      }
      case UI_TO_FP, SI_TO_FP -> {
        BigInteger number = at.opcode() == Opcode.SI_TO_FP ? signed(a, bits) : a;
        yield encode(resultBits == 32 ? number.floatValue() : number.doubleValue(), resultBits);
      }
      case FP_TO_UI, FP_TO_SI -> {
        double number = real(a, bits);
        BigInteger whole = Double.isFinite(number) ? new BigDecimal(number).toBigInteger() : null;
        yield whole != null
                && whole.equals(clamp(whole, resultBits, at.opcode() == Opcode.FP_TO_SI))
            ? whole
            : null;
      }
      case FNEG -> a.flipBit(bits - 1);
      case FADD -> encode(real(a, bits) + real(b, bits), bits);
      case FSUB -> encode(real(a, bits) - real(b, bits), bits);
      case FMUL -> encode(real(a, bits) * real(b, bits), bits);
      case FCMP -> {
        double x = real(a, bits);
        double y = real(b, bits);
        // The bits of a predicate's code stand for equal, greater, less and unordered.
        yield bool(
            (((Compare) at).predicate().code() & (x == y ? 1 : x > y ? 2 : x < y ? 4 : 8)) != 0);
      }
      default -> throw new AssertionError(at.opcode());
    };
  }

  static BigInteger update(
      AtomicOperation operation, Type type, BigInteger old, BigInteger operand) {
    int bits = type.bits();
    int order = old.compareTo(operand);
    BigInteger result =
        switch (operation) {
          case NAND -> old.and(operand).not();
          case UINC_WRAP -> order >= 0 ? BigInteger.ZERO : old.add(BigInteger.ONE);
          case UDEC_WRAP -> old.signum() == 0 || order > 0 ? operand : old.add(MINUS_ONE);
          case USUB_COND -> order >= 0 ? old.subtract(operand) : old;
          case USUB_SAT -> order >= 0 ? old.subtract(operand) : BigInteger.ZERO;
          case FADD -> encode(real(old, bits) + real(operand, bits), bits);
          case FSUB -> encode(real(old, bits) - real(operand, bits), bits);
          case FMAXIMUM -> encode(Math.max(real(old, bits), real(operand, bits)), bits);
          case FMINIMUM -> encode(Math.min(real(old, bits), real(operand, bits)), bits);
          default -> throw new AssertionError(operation);
        };
    return wrap(result, bits);
  }
}
