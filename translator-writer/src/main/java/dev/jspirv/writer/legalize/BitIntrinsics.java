package dev.jspirv.writer.legalize;

import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;

/** Expands the intrinsics that count or move bits, for any width and any number of lanes. */
final class BitIntrinsics {
  private final Code code;

  BitIntrinsics(Code code) {
    this.code = code;
  }

  /** The narrowest standard width that holds so many bits, or else a whole number of words. */
  static int roundedWidth(int bits) {
    return bits > Long.SIZE
        ? (bits + Long.SIZE - 1) / Long.SIZE * Long.SIZE
        : Math.max(Byte.SIZE, Integer.highestOneBit(bits - 1) * 2);
  }

  private Value rounded(Value value) {
    return code.zeroExtend(value, code.integers(value.type(), roundedWidth(Code.width(value))));
  }

  /** The pieces of a standard width that a rounded value consists of, lowest first. */
  private Value[] chunks(Value rounded) {
    Type chunk = code.integers(rounded.type(), Math.min(Code.width(rounded), Long.SIZE));
    Value[] chunks = new Value[Code.width(rounded) / chunk.scalar().bits()];
    for (int i = 0; i < chunks.length; i++) {
      chunks[i] = code.zeroExtend(code.lshr(rounded, (long) i * Long.SIZE), chunk);
    }
    return chunks;
  }

  /** {@code ctlz}, {@code cttz} or {@code ctpop}, as a number of a standard width. */
  Value count(Intrinsic intrinsic, Value value) {
    Value rounded = rounded(value);
    int width = Code.width(value);
    int padding = Code.width(rounded) - width;
    if (intrinsic == Intrinsic.CTTZ && padding > 0) {
      rounded = code.or(rounded, code.bit(rounded.type(), width));
    }
    Value[] chunks = chunks(rounded);
    Value total = code.constant(chunks[0].type(), 0);
    for (int i = 0; i < chunks.length; i++) {
      Value chunk = chunks[intrinsic == Intrinsic.CTTZ ? chunks.length - 1 - i : i];
      if (intrinsic == Intrinsic.CTPOP) {
        total = code.add(total, intrinsic.call(code, chunk));
      } else {
        Value zeros = intrinsic.call(code, chunk, code.constants().bool(false));
        total =
            i == 0
                ? zeros
                : code.pick(code.test(Predicate.EQ, chunk, 0), code.add(total, Long.SIZE), zeros);
      }
    }
    return intrinsic == Intrinsic.CTLZ ? code.add(total, -padding) : total;
  }

  /** {@code bswap} or {@code bitreverse}. */
  Value reverse(Intrinsic intrinsic, Value value) {
    if (Target.isStandardInteger(value.type())) {
      return intrinsic == Intrinsic.BSWAP ? swapBytes(value) : reverseBits(value);
    }
    Value rounded = rounded(value);
    Value[] chunks = chunks(rounded);
    Value reversed = code.constant(rounded.type(), 0);
    for (int i = 0; i < chunks.length; i++) {
      Value chunk = code.zeroExtend(intrinsic.call(code, chunks[i]), rounded.type());
      reversed = code.or(reversed, code.shl(chunk, (long) (chunks.length - 1 - i) * Long.SIZE));
    }
    int padding = Code.width(rounded) - Code.width(value);
    return code.zeroExtend(code.lshr(reversed, padding), value.type());
  }

  private Value swapBytes(Value value) {
    Value[] bytes = new Value[Code.width(value) / Byte.SIZE];
    int last = bytes.length - 1;
    for (int i = 0; i <= last; i++) {
      int distance = (last - 2 * i) * Byte.SIZE;
      bytes[i] = distance > 0 ? code.shl(value, distance) : code.lshr(value, -distance);
    }
    for (int i = 1; i < last; i++) {
      bytes[i] = code.and(bytes[i], 0xFFL << ((last - i) * Byte.SIZE));
    }
    Value swapped = bytes[0];
    for (int i = 1; i <= last; i++) {
      swapped = code.or(swapped, bytes[i]);
    }
    return swapped;
  }

  /** Swaps the halves, then the halves of those, and so on. */
  private Value reverseBits(Value value) {
    Value reversed = value;
    for (int half = Code.width(value) / 2; half >= 1; half /= 2) {
      long lowHalves = Long.divideUnsigned(-1L, (1L << half) + 1);
      Value raised = code.shl(code.and(reversed, lowHalves), half);
      reversed = code.or(raised, code.and(code.lshr(reversed, half), lowHalves));
    }
    return reversed;
  }

  /** The far operand is shifted in two steps, since one by the whole width would be undefined. */
  Value funnelShift(boolean left, Value high, Value low, Value count) {
    int width = Code.width(high);
    if (width == 1) {
      return left ? high : low;
    }
    Value near = modulo(count, width);
    Value far = code.sub(width - 1, near);
    return code.or(
        code.shift(Opcode.SHL, left ? high : code.shl(high, 1), left ? near : far),
        code.shift(Opcode.LSHR, left ? code.lshr(low, 1) : low, left ? far : near));
  }

  private Value modulo(Value count, int width) {
    if (count instanceof ConstantInt number) {
      return code.constant(count.type(), number.unsignedBig().mod(BigInteger.valueOf(width)));
    }
    return Integer.bitCount(width) == 1
        ? code.and(count, width - 1)
        : code.binary(Opcode.UREM, count, width);
  }

  Value carrylessProduct(Value a, Value b) {
    Value product = code.constant(a.type(), 0);
    Value zero = product;
    for (int i = 0; i < Code.width(a); i++) {
      Value isSet = code.test(Predicate.NE, code.and(b, code.bit(b.type(), i)), 0);
      product = code.xor(product, code.pick(isSet, code.shl(a, i), zero));
    }
    return product;
  }
}
