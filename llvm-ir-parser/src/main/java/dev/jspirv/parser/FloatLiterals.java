package dev.jspirv.parser;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.FloatEncoding;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;

/** Reads floating-point literals, which are decimal or else give an encoding in hexadecimal. */
final class FloatLiterals {
  /** The powers of ten that a double holds exactly. */
  private static final double[] POWERS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  private static final int EXACT_DIGITS = 15;
  private static final int LONG_DIGITS = 16;
  private static final String MALFORMED = "malformed floating point constant";
  private static final String INVALID = "floating point constant invalid for type";

  private final Source source;
  private final byte[] bytes;
  private final ConstantTable constants;

  FloatLiterals(Source source, ConstantTable constants) {
    this.source = source;
    this.bytes = source.bytes();
    this.constants = constants;
  }

  Constant read(Type type, long token) {
    int from = Token.offset(token);
    int to = Token.value(token);
    if (bytes[from + 1] != 'x') {
      return ofDouble(type, Double.doubleToRawLongBits(decimal(token)), token);
    }
    if (source.hexDigit(from + 2) >= 0 || from + 2 == to) {
      return ofDouble(type, hexadecimal(from + 2, to, token), token);
    }
    TypeKind kind =
        switch (bytes[from + 2]) {
          case 'H' -> TypeKind.HALF;
          case 'R' -> TypeKind.BFLOAT;
          case 'K' -> TypeKind.X86_FP80;
          case 'L' -> TypeKind.FP128;
          case 'M' -> TypeKind.PPC_FP128;
          default -> throw source.error(token, MALFORMED);
        };
    if (kind != type.kind()) {
      throw source.error(token, INVALID);
    }
    return ofEncoding(type, from + 3, to, token);
  }

  private Constant ofDouble(Type type, long bits, long token) {
    if (type.kind() == TypeKind.DOUBLE) {
      return constants.floatingPoint(type, bits);
    }
    boolean narrower = type.isFloatingPoint() && type.bits() < Double.SIZE;
    long narrow = narrower ? FloatEncoding.fromDouble(type, bits) : FloatEncoding.INEXACT;
    if (narrow == FloatEncoding.INEXACT) {
      throw source.error(token, INVALID);
    }
    return constants.floatingPoint(type, narrow);
  }

  /** An {@code x86_fp80} starts with its high bits, and a type of 128 bits with its low half. */
  private Constant ofEncoding(Type type, int from, int to, long token) {
    if (type.bits() < Long.SIZE) {
      return constants.floatingPoint(type, hexadecimal(from, to, token));
    }
    boolean highFirst = type.kind() == TypeKind.X86_FP80;
    int middle =
        highFirst ? Math.min(from + 4, to) : to - from < LONG_DIGITS ? from : from + LONG_DIGITS;
    long first = middle == from ? 0 : hexadecimal(from, middle, token);
    long second = middle == to ? 0 : hexadecimal(middle, to, token);
    return constants.floatingPoint(type, highFirst ? second : first, highFirst ? first : second);
  }

  private long hexadecimal(int from, int to, long token) {
    long bits = 0;
    boolean valid = from < to;
    for (int at = from; at < to; at++) {
      valid &= source.hexDigit(at) >= 0 && bits >>> 60 == 0;
      bits = bits << 4 | source.hexDigit(at);
    }
    if (!valid) {
      throw source.error(token, MALFORMED);
    }
    return bits;
  }

  /** Few digits and a small exponent need just one exact operation, so they skip the library. */
  private double decimal(long token) {
    int from = Token.offset(token);
    int to = Token.value(token);
    int first = skipSign(from, to);
    int point = skipDigits(first, to);
    int last = skipDigits(point + 1, to);
    long exponent = 0;
    if (last < to) {
      int digits = skipSign(last + 1, to);
      if ((bytes[last] | 0x20) != 'e' || digits == to || skipDigits(digits, to) != to) {
        throw source.error(token, MALFORMED);
      }
      exponent = to - digits > 3 ? Integer.MAX_VALUE : append(0, digits, to);
      exponent = bytes[last + 1] == '-' ? -exponent : exponent;
    }
    long scale = exponent - (last - point - 1);
    if (last - first > EXACT_DIGITS || Math.abs(scale) >= POWERS.length) {
      return Double.parseDouble(source.slice(from, to));
    }
    double digits = (double) append(append(0, first, point), point + 1, last);
    double magnitude = scale < 0 ? digits / POWERS[(int) -scale] : digits * POWERS[(int) scale];
    return bytes[from] == '-' ? -magnitude : magnitude;
  }

  private int skipSign(int at, int to) {
    return at < to && (bytes[at] == '-' || bytes[at] == '+') ? at + 1 : at;
  }

  private int skipDigits(int from, int to) {
    int at = from;
    while (at < to && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    return at;
  }

  private long append(long earlier, int from, int to) {
    long number = earlier;
    for (int at = from; at < to; at++) {
      number = number * 10 + bytes[at] - '0';
    }
    return number;
  }
}
