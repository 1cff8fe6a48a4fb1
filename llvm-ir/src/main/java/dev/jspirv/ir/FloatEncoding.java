package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;

/** Conversions between the bits of a double and of a narrower floating-point type. */
public final class FloatEncoding {
  /** What {@link #fromDouble} returns for a value that the narrower type does not have. */
  public static final long INEXACT = -1;

  private static final int DOUBLE_FRACTION = 52;
  private static final long DOUBLE_INFINITY = 0x7FFL << DOUBLE_FRACTION;

  private FloatEncoding() {}

  /** The double that equals a half, bfloat or float. A NaN keeps its payload. */
  public static long toDouble(Type type, long bits) {
    int fractionBits = fractionBits(type);
    int maxExponent = maxExponent(type);
    long sign = bits >>> (type.bits() - 1) << 63;
    int exponent = (int) (bits >>> fractionBits) & maxExponent;
    long fraction = bits & ((1L << fractionBits) - 1);
    if (exponent == maxExponent) {
      return sign | DOUBLE_INFINITY | fraction << (DOUBLE_FRACTION - fractionBits);
    }
    long significand = exponent == 0 ? fraction : fraction | 1L << fractionBits;
    int scale = Math.max(exponent, 1) - maxExponent / 2 - fractionBits;
    return sign | Double.doubleToRawLongBits(Math.scalb((double) significand, scale));
  }

  /** The half, bfloat or float that equals a double, or {@link #INEXACT}. */
  public static long fromDouble(Type type, long bits) {
    long narrow = nearest(type, bits);
    return toDouble(type, narrow) == bits ? narrow : INEXACT;
  }

  /** The half, bfloat or float nearest to a double, the even one in a tie. */
  public static long nearest(Type type, long bits) {
    int fractionBits = fractionBits(type);
    int bias = maxExponent(type) / 2;
    long sign = bits >>> 63 << (type.bits() - 1);
    long infinity = (long) maxExponent(type) << fractionBits;
    double magnitude = Math.abs(Double.longBitsToDouble(bits));
    int exponent = Math.max(1 - bias, Math.getExponent(magnitude));
    if (Double.isNaN(magnitude)) {
      long payload = (bits & ((1L << DOUBLE_FRACTION) - 1)) >>> (DOUBLE_FRACTION - fractionBits);
      return sign | infinity | Math.max(payload, 1);
    } else if (exponent > bias) {
      return sign | infinity;
    }
    long significand = (long) Math.rint(Math.scalb(magnitude, fractionBits - exponent));
    // The leading bit of a normal significand carries into the exponent.
    return sign | (((long) (exponent + bias - 1) << fractionBits) + significand);
  }

  private static int fractionBits(Type type) {
    return type.kind() == TypeKind.HALF ? 10 : type.kind() == TypeKind.BFLOAT ? 7 : 23;
  }

  private static int maxExponent(Type type) {
    return type.kind() == TypeKind.HALF ? 0x1F : 0xFF;
  }
}
