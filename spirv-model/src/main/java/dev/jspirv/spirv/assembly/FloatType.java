package dev.jspirv.spirv.assembly;

import dev.jspirv.spirv.generated.FPEncoding;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Floating-point literals. Normal floats and doubles are decimal, with enough digits to come back
 * the same; all else is hexadecimal. There an infinity or a NaN is the number that its bits would
 * be if the highest exponent were an ordinary one, as in {@code 0x1p+128}.
 */
enum FloatType implements NumberType {
  HALF("half", 16, 5, 10),
  FLOAT("float", 32, 8, 23),
  DOUBLE("double", 64, 11, 52),
  BFLOAT16("bfloat16", 16, 8, 7),
  E4M3("fp8e4m3", 8, 4, 3),
  E5M2("fp8e5m2", 8, 5, 2),
  E2M3("fp6e2m3", 6, 2, 3),
  E3M2("fp6e3m2", 6, 3, 2),
  E2M1("fp4e2m1", 4, 2, 1),
  /** A power of two, with no sign and no zero. */
  E8M0("fp8e8m0", 8, 8, 0),
  /** A two's complement fraction with six binary places. */
  MX_INT8("mxint8", 8, 0, 6);

  private final String friendlyName;
  private final int width;
  private final int exponentBits;
  private final int fractionBits;

  FloatType(String friendlyName, int width, int exponentBits, int fractionBits) {
    this.friendlyName = friendlyName;
    this.width = width;
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
  }

  static @Nullable FloatType ofWidth(int width) {
    return switch (width) {
      case 16 -> HALF;
      case 32 -> FLOAT;
      case 64 -> DOUBLE;
      default -> null;
    };
  }

  static FloatType of(FPEncoding encoding) {
    return switch (encoding) {
      case BFloat16KHR -> BFLOAT16;
      case Float8E4M3EXT -> E4M3;
      case Float8E5M2EXT -> E5M2;
      case Float6E2M3EXT -> E2M3;
      case Float6E3M2EXT -> E3M2;
      case Float4E2M1EXT, Float4E2M1INTEL -> E2M1;
      case Float8UnsignedE8M0EXT -> E8M0;
      case MXInt8EXT -> MX_INT8;
    };
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public String friendlyName() {
    return friendlyName;
  }

  @Override
  public @Nullable String format(long bits) {
    if (bits << -width >>> -width != bits) {
      return null;
    } else if (this == E8M0) {
      return hexadecimal(1, (int) bits - bias());
    }
    String sign = bits >>> (width - 1) != 0 ? "-" : "";
    if (this == MX_INT8) {
      return sign + hexadecimal(Math.abs((byte) bits), -fractionBits);
    }
    int exponent = (int) (bits >>> fractionBits) & maxExponent();
    long fraction = bits & ((1L << fractionBits) - 1);
    boolean isOrdinary = exponent == 0 ? fraction == 0 : exponent != maxExponent();
    if (isOrdinary && this == FLOAT) {
      return sign + decimal(Math.abs(Float.intBitsToFloat((int) bits)), 9);
    } else if (isOrdinary && this == DOUBLE) {
      return sign + decimal(Math.abs(Double.longBitsToDouble(bits)), 17);
    }
    long significand = exponent == 0 ? fraction : fraction | 1L << fractionBits;
    return sign + hexadecimal(significand, Math.max(exponent, 1) - bias() - fractionBits);
  }

  /** As C's {@code %g} with this many digits. */
  private static String decimal(double value, int digits) {
    MathContext precision = new MathContext(digits, RoundingMode.HALF_EVEN);
    BigDecimal rounded = new BigDecimal(value).round(precision).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent >= -4 && exponent < digits) {
      return rounded.toPlainString();
    }
    return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  /** Spells {@code significand} times two to the {@code scale}, normalized. */
  private static String hexadecimal(long significand, int scale) {
    if (significand == 0) {
      return "0x0p+0";
    }
    int top = 63 - Long.numberOfLeadingZeros(significand);
    long aligned = significand << (60 - top);
    String digits = Long.toHexString(aligned >>> (Long.numberOfTrailingZeros(aligned) & ~3));
    int exponent = scale + top;
    return (digits.length() > 1 ? "0x1." + digits.substring(1) : "0x1")
        + (exponent < 0 ? "p" : "p+")
        + exponent;
  }

  @Override
  public BigInteger parse(String text) {
    boolean isNegative = text.startsWith("-");
    String number = isNegative || text.startsWith("+") ? text.substring(1) : text;
    boolean isHex = number.startsWith("0x") || number.startsWith("0X");
    long magnitude = isHex ? parseHexadecimal(number.substring(2)) : parseDecimal(number);
    if (this == MX_INT8 && magnitude <= (isNegative ? 128 : 127)) {
      return BigInteger.valueOf((isNegative ? -magnitude : magnitude) & 0xff);
    } else if (this == MX_INT8 || (this == E8M0 && isNegative)) {
      throw new NumberFormatException(text);
    }
    BigInteger bits = BigInteger.valueOf(magnitude);
    return isNegative ? bits.setBit(width - 1) : bits;
  }

  private long parseDecimal(String number) {
    if (new BigDecimal(number).signum() < 0) { // Unlike parseDouble, it refuses "NaN" and "1f".
      throw new NumberFormatException(number);
    }
    // Like spirv-as, make a narrow value by cutting the nearest float short.
    double value = this == DOUBLE ? Double.parseDouble(number) : Float.parseFloat(number);
    if (Double.isInfinite(value)) {
      throw new NumberFormatException(number);
    }
    int scale = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - DOUBLE.fractionBits;
    long bits = magnitude(BigInteger.valueOf((long) Math.scalb(value, -scale)), scale);
    boolean isSpecial =
        this == E4M3 ? bits == 0x7f : exponentBits >= 5 && bits >>> fractionBits == maxExponent();
    if (isSpecial) {
      throw new NumberFormatException(number);
    }
    return bits;
  }

  private long parseHexadecimal(String number) {
    int p = Math.max(number.indexOf('p'), number.indexOf('P'));
    if (p < 0 || number.startsWith("-")) {
      throw new NumberFormatException(number);
    }
    int point = number.lastIndexOf('.', p);
    String digits =
        point < 0
            ? number.substring(0, p)
            : number.substring(0, point) + number.substring(point + 1, p);
    int places = point < 0 ? 0 : p - point - 1;
    return magnitude(
        new BigInteger(digits, 16), Short.parseShort(number.substring(p + 1)) - 4 * places);
  }

  /** The bits of {@code significand} times two to the {@code scale}, rounded towards zero. */
  private long magnitude(BigInteger significand, int scale) {
    int exponent = significand.bitLength() - 1 + scale + bias();
    if (significand.signum() == 0 && this != E8M0) {
      return 0;
    } else if (exponent > Math.max(maxExponent(), 1) || significand.signum() <= 0) {
      throw new NumberFormatException("out of range");
    } else if (this == E8M0) {
      return Math.max(exponent, 0);
    } else if (this == MX_INT8) {
      return significand.shiftLeft(scale + fractionBits).longValue();
    }
    // The leading one of a normal number carries into the exponent's field.
    int field = Math.max(exponent, 1);
    long shifted = significand.shiftLeft(scale + bias() + fractionBits - field).longValue();
    return ((long) (field - 1) << fractionBits) + shifted;
  }

  private int maxExponent() {
    return (1 << exponentBits) - 1;
  }

  private int bias() {
    return maxExponent() / 2;
  }
}
