package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;

/** Expands one call of {@code llvm.is.fpclass}. */
final class FloatClasses {
  private static final int SIGNALING_NAN = 1;
  private static final int QUIET_NAN = 1 << 1;
  private static final int NAN = SIGNALING_NAN | QUIET_NAN;
  private static final int ALL = (1 << 10) - 1;

  /** The classes that have a sign. The mask has the negative ones in this order, then the rest. */
  private enum Magnitude {
    INFINITE(1 << 2, 1 << 9),
    NORMAL(1 << 3, 1 << 8),
    SUBNORMAL(1 << 4, 1 << 7),
    ZERO(1 << 5, 1 << 6);

    final int negative;
    final int positive;

    Magnitude(int negative, int positive) {
      this.negative = negative;
      this.positive = positive;
    }
  }

  private final Code code;
  private final Value number;
  private final FloatFormat format;
  private final Type booleans;

  FloatClasses(Code code, Value number) {
    this.code = code;
    this.number = number;
    this.format = FloatFormat.of(number);
    this.booleans = code.integers(number.type(), 1);
  }

  Value test(int mask) {
    if (Integer.bitCount(mask & ALL) > 5) {
      return (mask & ALL) == ALL ? code.constant(booleans, 1) : code.not(test(~mask & ALL));
    }
    Value result = testNan(mask & NAN);
    for (Magnitude magnitude : Magnitude.values()) {
      boolean negative = (mask & magnitude.negative) != 0;
      boolean positive = (mask & magnitude.positive) != 0;
      if (negative || positive) {
        Value matches = has(magnitude);
        if (negative != positive) {
          Value sign = ask("SignBitSet");
          matches = code.and(negative ? sign : code.not(sign), matches);
        }
        result = code.or(result, matches);
      }
    }
    return result;
  }

  private Value testNan(int mask) {
    return switch (mask) {
      case NAN -> ask("IsNan");
      case QUIET_NAN -> code.test(Predicate.UGE, unsigned(), format.quietNan());
      case SIGNALING_NAN ->
          code.and(ask("IsNan"), code.test(Predicate.ULT, unsigned(), format.quietNan()));
      default -> code.constant(booleans, 0);
    };
  }

  /** Small numbers are told by their bits, since a device may flush them to zero in comparisons. */
  private Value has(Magnitude magnitude) {
    return switch (magnitude) {
      case INFINITE -> ask("IsInf");
      case NORMAL -> ask("IsNormal");
      case SUBNORMAL -> code.test(Predicate.ULT, code.add(unsigned(), -1), format.fractionMask());
      case ZERO -> code.test(Predicate.EQ, unsigned(), 0);
    };
  }

  private Value ask(String instruction) {
    return Builtins.call(code, instruction, booleans, number);
  }

  /** The encoding without its sign. */
  private Value unsigned() {
    return code.and(code.bitsOf(number), format.signBit() - 1);
  }
}
