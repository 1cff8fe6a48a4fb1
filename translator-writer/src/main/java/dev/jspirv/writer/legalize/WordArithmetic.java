package dev.jspirv.writer.legalize;

import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import java.util.Arrays;

/** Arithmetic on integers of some number of bits, held as {@link IntegerSplitter} holds them. */
final class WordArithmetic {
  private final Code code;

  WordArithmetic(Code code) {
    this.code = code;
  }

  private static int spareBits(Value[] words, int bits) {
    return words.length * Code.width(words[0]) - bits;
  }

  private static Value[] withTop(Value[] words, Value top) {
    Value[] result = words.clone();
    result[result.length - 1] = top;
    return result;
  }

  /** Clears the bits of the top word that the integer lacks. */
  Value[] masked(Value[] words, int bits) {
    Value top = words[words.length - 1];
    return withTop(
        words, code.and(top, code.lowBits(top.type(), Code.width(top) - spareBits(words, bits))));
  }

  /** Fills the bits of the top word that the integer lacks with its sign. */
  Value[] signExtended(Value[] words, int bits) {
    int spare = spareBits(words, bits);
    return withTop(words, code.ashr(code.shl(words[words.length - 1], spare), spare));
  }

  /** Any binary operation, but for the division of several words. */
  Value[] binary(Opcode opcode, Value[] a, Value[] b, int bits) {
    return switch (opcode) {
      case AND, OR, XOR -> bitwise(opcode, a, b);
      case ADD -> masked(sum(a, b), bits);
      case SUB -> masked(difference(a, b), bits);
      case MUL -> masked(product(a, b), bits);
      case SHL -> masked(shift(opcode, a, b[0]), bits);
      case LSHR -> shift(opcode, a, b[0]);
      case ASHR -> masked(shift(opcode, signExtended(a, bits), b[0]), bits);
      case UDIV, UREM -> new Value[] {code.binary(opcode, a[0], b[0])};
      case SDIV, SREM -> {
        Value result = code.binary(opcode, signExtended(a, bits)[0], signExtended(b, bits)[0]);
        yield masked(new Value[] {result}, bits);
      }
      default -> throw new IllegalArgumentException(opcode.keyword());
    };
  }

  private Value[] bitwise(Opcode opcode, Value[] a, Value[] b) {
    Value[] result = new Value[a.length];
    for (int i = 0; i < a.length; i++) {
      result[i] =
          switch (opcode) {
            case AND -> code.and(a[i], b[i]);
            case OR -> code.or(a[i], b[i]);
            default -> code.xor(a[i], b[i]);
          };
    }
    return result;
  }

  /** 1 if {@code low} is below {@code high}, and otherwise 0. */
  private Value below(Value low, Value high) {
    return code.zeroExtend(code.test(Predicate.ULT, low, high), low.type());
  }

  private Value[] sum(Value[] a, Value[] b) {
    Value[] result = new Value[a.length];
    Value carry = code.constant(a[0].type(), 0);
    for (int i = 0; i < a.length; i++) {
      Value partial = code.add(a[i], b[i]);
      result[i] = code.add(partial, carry);
      carry = code.or(below(partial, a[i]), below(result[i], partial));
    }
    return result;
  }

  private Value[] difference(Value[] a, Value[] b) {
    Value[] result = new Value[a.length];
    Value borrow = code.constant(a[0].type(), 0);
    for (int i = 0; i < a.length; i++) {
      Value partial = code.sub(a[i], b[i]);
      result[i] = code.sub(partial, borrow);
      borrow = code.or(below(a[i], b[i]), below(partial, borrow));
    }
    return result;
  }

  /** Long multiplication. A word times a word plus two more words always fits in two. */
  private Value[] product(Value[] a, Value[] b) {
    Value zero = code.constant(a[0].type(), 0);
    Value[] result = new Value[a.length];
    Arrays.fill(result, zero);
    for (int i = 0; i < a.length; i++) {
      Value carry = zero;
      for (int j = 0; i + j < a.length; j++) {
        Value low = code.mul(a[i], b[j]);
        Value partial = code.add(low, carry);
        result[i + j] = code.add(result[i + j], partial);
        if (i + j + 1 < a.length) {
          boolean vanishes = Code.isZero(a[i]) || Code.isZero(b[j]);
          Value high = vanishes ? zero : Builtins.highProduct(code, a[i], b[j], false);
          carry = code.add(code.add(high, below(partial, low)), below(result[i + j], partial));
        }
      }
    }
    return result;
  }

  /** Moves whole words for each high bit of the count, and then bits across the words' borders. */
  private Value[] shift(Opcode opcode, Value[] words, Value count) {
    if (words.length == 1) {
      return new Value[] {code.shift(opcode, words[0], count)};
    }
    boolean left = opcode == Opcode.SHL;
    int direction = left ? -1 : 1;
    Value fill =
        opcode == Opcode.ASHR
            ? code.ashr(words[words.length - 1], Long.SIZE - 1)
            : code.constants().i64(0);
    Value[] moved = words;
    for (int step = 1; step < words.length; step *= 2) {
      Value taken = code.test(Predicate.NE, code.and(count, (long) step * Long.SIZE), 0);
      Value[] next = new Value[words.length];
      for (int i = 0; i < next.length; i++) {
        next[i] = code.pick(taken, wordAt(moved, i + direction * step, fill), moved[i]);
      }
      moved = next;
    }
    Value near = code.and(count, Long.SIZE - 1);
    Value far = code.xor(near, code.constants().i64(Long.SIZE - 1));
    Value[] result = new Value[words.length];
    for (int i = 0; i < result.length; i++) {
      Value own = code.shift(left ? Opcode.SHL : Opcode.LSHR, moved[i], near);
      Value neighbour = wordAt(moved, i + direction, fill);
      result[i] = code.or(own, spill(left ? Opcode.LSHR : Opcode.SHL, neighbour, far));
    }
    return result;
  }

  private static Value wordAt(Value[] words, int position, Value outside) {
    return position >= 0 && position < words.length ? words[position] : outside;
  }

  /** Shifts by one more than {@code count}, which in a single step might be by the whole width. */
  private Value spill(Opcode opcode, Value word, Value count) {
    if (count instanceof ConstantInt known) {
      return known.unsigned() == Long.SIZE - 1
          ? code.constants().i64(0)
          : code.shift(opcode, word, code.add(count, 1));
    }
    return code.shift(opcode, code.shift(opcode, word, code.constants().i64(1)), count);
  }

  /** The highest word that differs decides, and only the top word has a sign. */
  Value compare(Predicate predicate, Value[] left, Value[] right, int bits) {
    Value[] a = predicate.isSigned() ? signExtended(left, bits) : left;
    Value[] b = predicate.isSigned() ? signExtended(right, bits) : right;
    int top = a.length - 1;
    Value result = code.test(top == 0 ? predicate : unsigned(predicate), a[0], b[0]);
    for (int i = 1; i <= top; i++) {
      Value decision = code.test(i == top ? predicate : unsigned(predicate), a[i], b[i]);
      result =
          switch (predicate) {
            case EQ -> code.and(result, decision);
            case NE -> code.or(result, decision);
            default -> code.pick(code.test(Predicate.EQ, a[i], b[i]), result, decision);
          };
    }
    return result;
  }

  private static Predicate unsigned(Predicate predicate) {
    return switch (predicate) {
      case SLT -> Predicate.ULT;
      case SLE -> Predicate.ULE;
      case SGT -> Predicate.UGT;
      case SGE -> Predicate.UGE;
      default -> predicate;
    };
  }
}
