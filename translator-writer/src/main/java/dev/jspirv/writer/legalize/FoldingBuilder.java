package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;

/**
 * A builder of integer arithmetic that folds what it can, so that an algorithm written for the
 * general case leaves no trace where a word is known to be zero. Each operation works lane by lane
 * on vectors too, and a {@code long} operand stands for that constant in every lane.
 */
class FoldingBuilder extends IrBuilder {
  FoldingBuilder(IrModule module) {
    super(module);
  }

  Constant constant(Type type, long value) {
    return constants().integerOrSplat(type, value);
  }

  Constant constant(Type type, BigInteger value) {
    return constants().broadcast(type, constants().integer(type.scalar(), value));
  }

  /** The number whose low {@code count} bits are set. */
  Constant lowBits(Type type, int count) {
    return constant(type, BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE));
  }

  Constant bit(Type type, int position) {
    return constant(type, BigInteger.ONE.shiftLeft(position));
  }

  /** An integer of this width, with as many lanes as {@code shape} has. */
  Type integers(Type shape, int bits) {
    return types().withScalar(shape, types().integer(bits));
  }

  /** The width of a lane. */
  static int width(Value value) {
    return value.type().scalar().bits();
  }

  static boolean isZero(Value value) {
    return value instanceof Constant constant && constant.isZero();
  }

  private static boolean isAllOnes(Value value) {
    return value instanceof ConstantInt number && width(number) <= 64 && number.signed() == -1;
  }

  Value add(Value left, Value right) {
    return isZero(left) ? right : isZero(right) ? left : fold(Opcode.ADD, left, right);
  }

  Value add(Value left, long right) {
    return add(left, constant(left.type(), right));
  }

  Value sub(Value left, Value right) {
    return isZero(right) ? left : fold(Opcode.SUB, left, right);
  }

  Value sub(long left, Value right) {
    return sub(constant(right.type(), left), right);
  }

  Value mul(Value left, Value right) {
    return isZero(left) ? left : isZero(right) ? right : fold(Opcode.MUL, left, right);
  }

  Value and(Value left, Value right) {
    if (isZero(left) || isAllOnes(right)) {
      return left;
    }
    return isZero(right) || isAllOnes(left) ? right : fold(Opcode.AND, left, right);
  }

  Value and(Value left, long right) {
    return and(left, constant(left.type(), right));
  }

  Value or(Value left, Value right) {
    return isZero(left) ? right : isZero(right) ? left : fold(Opcode.OR, left, right);
  }

  Value xor(Value left, Value right) {
    return isZero(left) ? right : isZero(right) ? left : fold(Opcode.XOR, left, right);
  }

  Value not(Value value) {
    return xor(value, constant(value.type(), -1));
  }

  Value shift(Opcode opcode, Value value, Value count) {
    return isZero(value) || isZero(count) ? value : fold(opcode, value, count);
  }

  Value shl(Value value, long count) {
    return shift(Opcode.SHL, value, constant(value.type(), count));
  }

  Value lshr(Value value, long count) {
    return shift(Opcode.LSHR, value, constant(value.type(), count));
  }

  Value ashr(Value value, long count) {
    return shift(Opcode.ASHR, value, constant(value.type(), count));
  }

  private Value fold(Opcode opcode, Value left, Value right) {
    if (!(left instanceof ConstantInt a && right instanceof ConstantInt b) || width(left) > 64) {
      return binary(opcode, left, right);
    }
    long result =
        switch (opcode) {
          case ADD -> a.unsigned() + b.unsigned();
          case SUB -> a.unsigned() - b.unsigned();
          case MUL -> a.unsigned() * b.unsigned();
          case AND -> a.unsigned() & b.unsigned();
          case OR -> a.unsigned() | b.unsigned();
          case XOR -> a.unsigned() ^ b.unsigned();
          case SHL -> a.unsigned() << b.unsigned();
          case LSHR -> a.unsigned() >>> b.unsigned();
          case ASHR -> a.signed() >> b.unsigned();
          default -> throw new IllegalArgumentException(opcode.keyword());
        };
    return constant(left.type(), result);
  }

  /** An {@code icmp}. */
  Value test(Predicate predicate, Value left, Value right) {
    if (left instanceof ConstantInt a && right instanceof ConstantInt b) {
      return constants()
          .bool(
              predicate.holds(
                  predicate.isSigned()
                      ? a.signedBig().compareTo(b.signedBig())
                      : a.unsignedBig().compareTo(b.unsignedBig())));
    }
    if (left.equals(right) || (predicate == Predicate.ULT && isZero(right))) {
      return constant(integers(left.type(), 1), predicate.holds(0) ? 1 : 0);
    }
    return compare(predicate, left, right);
  }

  Value test(Predicate predicate, Value left, long right) {
    return test(predicate, left, constant(left.type(), right));
  }

  Value isNegative(Value value) {
    return test(Predicate.SLT, value, 0);
  }

  /** A {@code select}. */
  Value pick(Value condition, Value ifTrue, Value ifFalse) {
    if (isZero(condition)) {
      return ifFalse;
    }
    boolean known = isAllOnes(condition) || ifTrue.equals(ifFalse);
    return known ? ifTrue : select(condition, ifTrue, ifFalse);
  }

  /** Whichever operand the predicate favours: the smaller one for {@code slt}, and so on. */
  Value extreme(Predicate predicate, Value left, Value right) {
    return pick(test(predicate, left, right), left, right);
  }

  Value negateIf(Value condition, Value value) {
    return pick(condition, sub(0, value), value);
  }

  /** Truncates, or extends with zeros. */
  Value zeroExtend(Value value, Type type) {
    return convert(value, type, false);
  }

  /** Truncates, or extends with the sign. */
  Value signExtend(Value value, Type type) {
    return convert(value, type, true);
  }

  /** Truncates or extends, without the casts of booleans that SPIR-V lacks. */
  Value convert(Value value, Type type, boolean signed) {
    if (value.type().equals(type)) {
      return value;
    }
    if (value instanceof ConstantInt number) {
      return constant(type, signed ? number.signedBig() : number.unsignedBig());
    }
    if (width(value) == 1) {
      return pick(value, constant(type, signed ? -1 : 1), constant(type, 0));
    }
    return type.scalar().bits() == 1
        ? test(Predicate.NE, and(value, 1), 0)
        : resize(value, type, signed);
  }

  /** A {@code bitcast}, unless the value has the type already. */
  Value reinterpret(Value value, Type type) {
    return value.type().equals(type) ? value : cast(Opcode.BITCAST, value, type);
  }

  /** The encoding of a number, as an integer. */
  Value bitsOf(Value number) {
    return reinterpret(number, integers(number.type(), width(number)));
  }
}
