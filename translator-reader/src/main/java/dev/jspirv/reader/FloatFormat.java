package dev.jspirv.reader;

import dev.jspirv.ir.type.Type;
import java.math.BigInteger;

/** A binary floating-point format that a double can hold exactly. */
record FloatFormat(int exponentBits, int fractionBits) {
  static final FloatFormat DOUBLE = new FloatFormat(11, 52);

  static FloatFormat of(Type type) {
    return switch (type.kind()) {
      case HALF -> new FloatFormat(5, 10);
      case BFLOAT -> new FloatFormat(8, 7);
      case FLOAT -> new FloatFormat(8, 23);
      default -> DOUBLE;
    };
  }

  private int bias() {
    return (1 << (exponentBits - 1)) - 1;
  }

  private long infinity() {
    return ((1L << exponentBits) - 1) << fractionBits;
  }

  private long signBit() {
    return 1L << (exponentBits + fractionBits);
  }

  double decode(BigInteger encoding) {
    long bits = encoding.longValue();
    long size = bits & (signBit() - 1);
    int exponent = Math.max(1, (int) (size >>> fractionBits));
    long digits = size - ((long) (exponent - 1) << fractionBits);
    double number =
        size < infinity()
            ? Math.scalb((double) digits, exponent - bias() - fractionBits)
            : size == infinity() ? Double.POSITIVE_INFINITY : Double.NaN;
    return (bits & signBit()) != 0 ? -number : number;
  }

  /** Rounds to the nearest number, and to the even one in a tie. */
  long encode(double number) {
    if (Double.isNaN(number)) {
      return infinity() | 1L << (fractionBits - 1);
    }
    long sign = Double.doubleToRawLongBits(number) < 0 ? signBit() : 0;
    int exponent = Math.max(Math.getExponent(number), 1 - bias());
    if (exponent > bias()) {
      return sign | infinity();
    }
    // The leading digit adds one to the exponent's field, and so does a carry out of the rest.
    long digits = (long) Math.rint(Math.scalb(Math.abs(number), fractionBits - exponent));
    return sign | (((long) (exponent + bias() - 1) << fractionBits) + digits);
  }
}
