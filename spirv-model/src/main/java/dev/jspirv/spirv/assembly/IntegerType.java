package dev.jspirv.spirv.assembly;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Integer literals: decimal, octal after {@code 0}, or a bit pattern after {@code 0x}. */
record IntegerType(int width, boolean isSigned) implements NumberType {
  static final IntegerType WORD = new IntegerType(32, false);

  @Override
  public String friendlyName() {
    String name =
        switch (width) {
          case 8 -> "char";
          case 16 -> "short";
          case 32 -> "int";
          case 64 -> "long";
          default -> (isSigned ? "i" : "") + width;
        };
    return isSigned ? name : "u" + name;
  }

  @Override
  public @Nullable String format(long bits) {
    if (isSigned) {
      long value = width <= 32 ? (int) bits : bits;
      return value << -width >> -width == value ? Long.toString(value) : null;
    }
    return bits << -width >>> -width == bits ? Long.toUnsignedString(bits) : null;
  }

  @Override
  public BigInteger parse(String text) {
    boolean isNegative = text.startsWith("-");
    String digits = isNegative || text.startsWith("+") ? text.substring(1) : text;
    boolean isHex = digits.startsWith("0x") || digits.startsWith("0X");
    if (digits.lastIndexOf('-') >= 0 || digits.lastIndexOf('+') >= 0) {
      throw new NumberFormatException(text);
    }
    BigInteger value =
        isHex
            ? new BigInteger(digits.substring(2), 16)
            : new BigInteger(digits, digits.startsWith("0") ? 8 : 10);
    if (isNegative) {
      value = value.negate();
    } else if (isHex && isSigned && value.bitLength() == width) {
      value = value.subtract(BigInteger.ONE.shiftLeft(width));
    }
    if (isSigned ? value.bitLength() >= width : isNegative || value.bitLength() > width) {
      throw new NumberFormatException(text);
    }
    return value;
  }
}
