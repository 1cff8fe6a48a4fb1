package dev.jspirv.reader;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.FloatEncoding;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Computes one lane of an operation on constants. An undefined operand counts as zero. */
final class ScalarFolder {
  /** Wider integers are left to run time, so that folding takes no noticeable time. */
  private static final int MAX_BITS = 1 << 12;

  private static final int DOUBLE_DIGITS = 53;

  private final ConstantTable constants;

  ScalarFolder(ConstantTable constants) {
    this.constants = constants;
  }

  /** The encoding of a number, or null for any other constant. */
  static @Nullable BigInteger bitsOf(Constant constant) {
    if (constant instanceof ConstantInt integer) {
      return integer.unsignedBig();
    } else if (constant instanceof ConstantFloat number) {
      return new BigInteger(Long.toUnsignedString(number.bits()));
    }
    return constant.isUndefOrPoison() && constant.type().bits() > 0 ? BigInteger.ZERO : null;
  }

  /** The number whose encoding is the low bits of {@code bits}. */
  Constant fromBits(Type type, BigInteger bits) {
    return type.isInteger()
        ? constants.integer(type, bits)
        : constants.floatingPoint(type, bits.longValue() & (-1L >>> (Long.SIZE - type.bits())));
  }

  /** The lane that {@code operation} makes of these, or null if it is not a known number. */
  @Nullable Constant fold(Instruction operation, Type type, Constant[] operands) {
    if (operation.opcode() == Opcode.SELECT) {
      return operands[0].type().isInteger(1) && bitsOf(operands[0]) != null
          ? operands[operands[0].isZero() ? 2 : 1]
          : null;
    }
    int count = operation instanceof Call ? operands.length - 1 : operands.length;
    if (count == 0 || count > 2 || !operands[count - 1].type().equals(operands[0].type())) {
      return null;
    }
    Type from = operands[0].type();
    BigInteger left = bitsOf(operands[0]);
    BigInteger right = bitsOf(operands[count - 1]);
    if (left == null || right == null || type.bits() == 0 || from.bits() > MAX_BITS) {
      return null;
    } else if (from.isInteger()) {
      return foldIntegers(operation, type, from.bits(), left, right);
    }
    return foldFloats(operation, type, decode(from, left), decode(from, right));
  }

  private @Nullable Constant foldIntegers(
      Instruction operation, Type type, int width, BigInteger left, BigInteger right) {
    BigInteger signedLeft = signed(left, width);
    BigInteger signedRight = signed(right, width);
    if (operation instanceof Compare compare) {
      Predicate predicate = compare.predicate();
      int order = predicate.isSigned() ? signedLeft.compareTo(signedRight) : left.compareTo(right);
      return predicate.isFloatingPoint() ? null : constants.bool(predicate.holds(order));
    }
    Opcode opcode = operation.opcode();
    if (type.isFloatingPoint()) {
      return opcode == Opcode.UI_TO_FP || opcode == Opcode.SI_TO_FP
          ? encode(type, roundToOdd(opcode == Opcode.UI_TO_FP ? left : signedLeft, type))
          : null;
    } else if (isPoison(opcode, right, width)) {
      return constants.poison(type);
    }
    BigInteger result =
        switch (opcode) {
          case ADD -> left.add(right);
          case SUB -> left.subtract(right);
          case MUL -> left.multiply(right);
          case UDIV -> left.divide(right);
          case UREM -> left.remainder(right);
          case SDIV -> signedLeft.divide(signedRight);
          case SREM -> signedLeft.remainder(signedRight);
          case SHL -> left.shiftLeft(right.intValue());
          case LSHR -> left.shiftRight(right.intValue());
          case ASHR -> signedLeft.shiftRight(right.intValue());
          case AND -> left.and(right);
          case OR -> left.or(right);
          case XOR -> left.xor(right);
          case TRUNC, ZEXT -> left;
          case SEXT -> signedLeft;
          default -> null;
        };
    return result == null ? null : constants.integer(type, result);
  }

  private static BigInteger signed(BigInteger bits, int width) {
    return bits.testBit(width - 1) ? bits.subtract(BigInteger.ONE.shiftLeft(width)) : bits;
  }

  private static boolean isPoison(Opcode opcode, BigInteger right, int width) {
    return switch (opcode) {
      case UDIV, UREM, SDIV, SREM -> right.signum() == 0;
      case SHL, LSHR, ASHR -> right.compareTo(BigInteger.valueOf(width)) >= 0;
      default -> false;
    };
  }

  /** A double from which rounding to {@code type} gives what rounding the integer would. */
  private static double roundToOdd(BigInteger integer, Type type) {
    BigInteger size = integer.abs();
    int excess = size.bitLength() - DOUBLE_DIGITS;
    if (excess <= 0 || type.kind() == TypeKind.DOUBLE) {
      return integer.doubleValue();
    }
    long kept = size.shiftRight(excess).longValue() | (size.getLowestSetBit() < excess ? 1 : 0);
    return integer.signum() * Math.scalb((double) kept, excess);
  }

  /** A double has more than twice the digits of the narrower types, so one rounding is exact. */
  private @Nullable Constant foldFloats(
      Instruction operation, Type type, double left, double right) {
    if (operation instanceof Compare compare) {
      // The four bits of a predicate's code stand for equal, greater, less and unordered.
      int relation = left == right ? 1 : left > right ? 2 : left < right ? 4 : 8;
      Predicate predicate = compare.predicate();
      return predicate.isFloatingPoint()
          ? constants.bool((predicate.code() & relation) != 0)
          : null;
    }
    Opcode opcode = operation.opcode();
    if (type.isInteger()) {
      boolean converts = opcode == Opcode.FP_TO_SI || opcode == Opcode.FP_TO_UI;
      return converts ? truncate(type, left) : null;
    }
    return switch (opcode) {
      case FNEG -> encode(type, -left);
      case FADD -> encode(type, left + right);
      case FSUB -> encode(type, left - right);
      case FMUL -> encode(type, left * right);
      case FDIV -> encode(type, left / right);
      case FREM -> encode(type, left % right);
      case FP_EXT, FP_TRUNC -> encode(type, left);
      case CALL ->
          Intrinsic.calledBy(operation) == Intrinsic.COPYSIGN
              ? encode(type, Math.copySign(left, right))
              : null;
      default -> null;
    };
  }

  private Constant truncate(Type type, double number) {
    return Double.isFinite(number)
        ? constants.integer(type, new BigDecimal(number).toBigInteger())
        : constants.poison(type);
  }

  private static double decode(Type type, BigInteger encoding) {
    long bits = encoding.longValue();
    boolean isDouble = type.kind() == TypeKind.DOUBLE;
    return Double.longBitsToDouble(isDouble ? bits : FloatEncoding.toDouble(type, bits));
  }

  /** Every NaN becomes the same one, so that the result does not depend on the processor. */
  private Constant encode(Type type, double number) {
    long bits = Double.doubleToLongBits(number);
    boolean isDouble = type.kind() == TypeKind.DOUBLE;
    return constants.floatingPoint(type, isDouble ? bits : FloatEncoding.nearest(type, bits));
  }
}
