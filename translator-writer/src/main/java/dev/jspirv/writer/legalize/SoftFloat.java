package dev.jspirv.writer.legalize;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Rounding;
import dev.jspirv.ir.type.Type;

/** Computes with finite scalars in integers, exactly, and rounds once in a chosen way. */
final class SoftFloat {
  /** Far below the exponent of any number, and far above where an {@code i32} overflows. */
  private static final int EXPONENT_OF_ZERO = -(1 << 20);

  /** The bits of a scale that takes any number out of any format's range. */
  private static final int SCALE_BITS = 18;

  /**
   * A significand times two to an exponent. Where bits had to be cut off, the lowest one that is
   * left says whether any of them was set, which is all that rounding needs to know.
   */
  record Real(Value isNegative, Value significand, Value exponent) {}

  private final Code code;
  private final Rounding mode;
  private final Type wide;
  private final Type word;

  /** Works on significands of up to so many bits. */
  SoftFloat(Code code, Rounding mode, int significandBits) {
    this.code = code;
    this.mode = mode;
    wide = code.types().integer(BitIntrinsics.roundedWidth(Math.max(33, significandBits + 8)));
    word = code.types().i32();
  }

  Real unpack(Value number) {
    FloatFormat format = FloatFormat.of(number);
    Value bits = code.bitsOf(number);
    Value field =
        code.zeroExtend(code.lshr(code.and(bits, format.infinity()), format.fractionBits()), word);
    Value hidden = code.zeroExtend(code.test(Predicate.NE, field, 0), wide);
    Value fraction = code.zeroExtend(code.and(bits, format.fractionMask()), wide);
    return new Real(
        code.isNegative(bits),
        code.or(fraction, code.shl(hidden, format.fractionBits())),
        code.add(atLeast(field, 1), leastExponent(format) - 1));
  }

  Real fromInteger(Value integer, boolean signed) {
    Value extended = code.convert(integer, wide, signed);
    Value isNegative = code.isNegative(extended);
    return new Real(isNegative, code.negateIf(isNegative, extended), code.constant(word, 0));
  }

  Real negate(Real a) {
    return new Real(code.not(a.isNegative), a.significand, a.exponent);
  }

  Real scale(Real a, Value power) {
    Value clamped =
        Code.width(power) > SCALE_BITS
            ? IntegerIntrinsics.clamp(code, power, SCALE_BITS, true)
            : power;
    return new Real(
        a.isNegative, a.significand, code.add(a.exponent, code.signExtend(clamped, word)));
  }

  Real product(Real a, Real b) {
    return new Real(
        code.xor(a.isNegative, b.isNegative),
        code.mul(a.significand, b.significand),
        code.add(a.exponent, b.exponent));
  }

  Real sum(Real left, Real right) {
    Real a = normalize(left, wide.bits() - 4);
    Real b = normalize(right, wide.bits() - 4);
    Value exponent = code.extreme(Predicate.SGT, a.exponent, b.exponent);
    Value total = code.add(aligned(a, exponent), aligned(b, exponent));
    Value isNegative = code.isNegative(total);
    Value zeroSign =
        mode == Rounding.DOWNWARD
            ? code.or(a.isNegative, b.isNegative)
            : code.and(a.isNegative, b.isNegative);
    return new Real(
        code.pick(isZero(total), zeroSign, isNegative), code.negateIf(isNegative, total), exponent);
  }

  /** The signed significand that a number has with a larger exponent. */
  private Value aligned(Real a, Value exponent) {
    Value count = shiftCount(code.sub(exponent, a.exponent));
    Value kept = code.shift(Opcode.LSHR, a.significand, count);
    Value marked = markInexact(kept, code.shift(Opcode.SHL, kept, count), a.significand);
    return code.negateIf(a.isNegative, marked);
  }

  /** Of numbers with so many bits of precision. It is of no use if the divisor is zero. */
  Real quotient(Real left, Real right, int precision) {
    Real a = normalize(left, 2 * precision + 2);
    Real b = normalize(right, precision - 1);
    Value divisor = code.or(b.significand, code.bit(wide, precision - 1));
    Value quotient = code.binary(Opcode.UDIV, a.significand, divisor);
    return new Real(
        code.xor(a.isNegative, b.isNegative),
        markInexact(quotient, code.mul(quotient, divisor), a.significand),
        code.sub(a.exponent, b.exponent));
  }

  /** Of a number with so many bits of precision. It is of no use if that is below zero. */
  Real root(Real operand, int precision) {
    Real a = normalize(operand, 2 * precision + 4);
    Value isOdd = code.zeroExtend(code.and(a.exponent, 1), wide);
    Value square = code.shift(Opcode.SHL, a.significand, isOdd);
    Value root = integerRoot(square, precision + 2);
    return new Real(
        a.isNegative, markInexact(root, code.mul(root, root), square), code.ashr(a.exponent, 1));
  }

  /** Tries each bit of the root, from the highest down. */
  private Value integerRoot(Value square, int highestBit) {
    BasicBlock before = code.block();
    BasicBlock loop = Code.blockAfter(before, "root");
    BasicBlock after = Code.blockAfter(loop, "rooted");
    code.br(loop);
    code.moveToEnd(loop);
    Phi known = code.phi(wide);
    Phi bit = code.phi(wide);
    Value trial = code.or(known, bit);
    Value root = code.pick(code.test(Predicate.ULE, code.mul(trial, trial), square), trial, known);
    Value nextBit = code.lshr(bit, 1);
    known.addIncoming(code.constant(wide, 0), before);
    known.addIncoming(root, loop);
    bit.addIncoming(code.bit(wide, highestBit), before);
    bit.addIncoming(nextBit, loop);
    code.br(isZero(nextBit), after, loop);
    code.moveToEnd(after);
    return root;
  }

  Value round(Real number, Type type, FloatFormat format) {
    int top = wide.bits() - 3;
    Real a = normalize(number, top);
    Value unit = atLeast(code.add(a.exponent, top - format.fractionBits()), leastExponent(format));
    Value count = shiftCount(code.sub(unit, a.exponent));
    Value one = code.shift(Opcode.SHL, code.constant(wide, 1), count);
    Value bias = mode == Rounding.TO_NEAREST_AWAY ? code.lshr(one, 1) : code.add(one, -1);
    Value goesOut = roundsAwayFromZero(a.isNegative);
    Value biased = code.add(a.significand, code.pick(goesOut, bias, code.constant(wide, 0)));
    Value magnitude = encode(code.shift(Opcode.LSHR, biased, count), unit, goesOut, format);
    Value sign = code.shl(code.zeroExtend(a.isNegative, magnitude.type()), format.bits() - 1);
    Type integer = code.types().integer(format.bits());
    return code.reinterpret(code.zeroExtend(code.or(sign, magnitude), integer), type);
  }

  private Value roundsAwayFromZero(Value isNegative) {
    return switch (mode) {
      case DOWNWARD -> isNegative;
      case UPWARD -> code.not(isNegative);
      default -> code.constants().bool(mode == Rounding.TO_NEAREST_AWAY);
    };
  }

  /** The hidden bit, and a carry past it, add to the exponent's field just what they should. */
  private Value encode(Value significand, Value unit, Value mayBeInfinite, FloatFormat format) {
    Type bits = code.types().i64();
    Value field = atMost(code.add(unit, -leastExponent(format)), 2 * format.bias() + 1);
    Value encoding =
        code.add(
            code.shl(code.zeroExtend(field, bits), format.fractionBits()),
            code.zeroExtend(significand, bits));
    Value greatest = code.add(code.zeroExtend(mayBeInfinite, bits), format.infinity() - 1);
    return code.extreme(Predicate.ULT, encoding, greatest);
  }

  /** Moves the highest set bit up to a position, in steps that need no extended instruction. */
  private Real normalize(Real a, int top) {
    Value significand = a.significand;
    Value exponent = a.exponent;
    for (int step = Integer.highestOneBit(top); step > 0; step /= 2) {
      Value hasRoom = isZero(code.lshr(significand, top + 1 - step));
      significand = code.pick(hasRoom, code.shl(significand, step), significand);
      exponent = code.pick(hasRoom, code.add(exponent, -step), exponent);
    }
    Value least = code.constant(word, EXPONENT_OF_ZERO);
    return new Real(a.isNegative, significand, code.pick(isZero(significand), least, exponent));
  }

  private Value markInexact(Value significand, Value reached, Value wanted) {
    return code.or(significand, code.zeroExtend(code.test(Predicate.NE, reached, wanted), wide));
  }

  private Value shiftCount(Value count) {
    return code.zeroExtend(atMost(count, wide.bits() - 1), wide);
  }

  private Value isZero(Value value) {
    return code.test(Predicate.EQ, value, 0);
  }

  private Value atLeast(Value value, int least) {
    return code.extreme(Predicate.SGT, value, code.constant(word, least));
  }

  private Value atMost(Value value, int most) {
    return code.extreme(Predicate.SLT, value, code.constant(word, most));
  }

  /** The exponent of the least subnormal number. */
  private static int leastExponent(FloatFormat format) {
    return 1 - format.bias() - format.fractionBits();
  }
}
