package dev.jspirv.cli;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.jspirv.api.ModuleInfo.SpecConstant;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One {@code ID:TYPE:VALUE} of {@code --spec-const}. Errors are in llvm-spirv's words. */
final class Specialization {
  private static final List<String> TYPES =
      List.of("i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64");

  private static final int HALF_FRACTION_BITS = 10;
  private static final int HALF_MIN_EXPONENT = -14;
  private static final int HALF_MAX_EXPONENT = 15;
  private static final int HALF_INFINITY = 0x7c00;

  private final String text;
  private final SpecConstant constant;
  private final long bits;

  /** Returns the bits that the option's values give to the constants of one module, by their id. */
  static Map<Integer, Long> resolve(List<String> values, List<SpecConstant> declared) {
    Map<Integer, Long> bits = new HashMap<>();
    for (String text :
        Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(String.join(" ", values))) {
      Specialization specialization = new Specialization(text);
      specialization.checkAgainst(declared);
      bits.put(specialization.constant.id(), specialization.bits);
    }
    return bits;
  }

  private Specialization(String text) {
    this.text = text;
    List<String> parts = Splitter.on(':').splitToList(text);
    if (parts.size() != 3) {
      throw new UsageException(
          "Invalid format of -spec-const option: \""
              + text
              + "\". Expected format: -spec-const \"<id1:type1:value1 id2:type2:value2 ...>\"");
    }
    int id = id(parts.get(0));
    String type = parts.get(1);
    if (!TYPES.contains(type)) {
      throw invalid(
          "type",
          "\"" + type + "\" - is not allowed type. Allowed types are: " + String.join(", ", TYPES));
    }
    constant = new SpecConstant(id, type.startsWith("f"), Integer.parseInt(type.substring(1)));
    try {
      bits = encode(parts.get(2), constant);
    } catch (NumberFormatException e) {
      throw invalid(
          "value",
          "can't convert \""
              + parts.get(2)
              + "\" to "
              + constant.bits()
              + (constant.isFloat() ? "-bit floating point number" : "-bit integer number"));
    }
  }

  private int id(String digits) {
    try {
      return Integer.parseUnsignedInt(digits);
    } catch (NumberFormatException e) {
      throw invalid("id", "\"" + digits + "\" must be a 32-bit unsigned integer");
    }
  }

  /** Hexadecimal gives the bits themselves. An integer may be written signed or unsigned. */
  private static long encode(String value, SpecConstant type) {
    boolean isHex = value.startsWith("0x");
    if (type.isFloat() && !isHex) {
      return encodeFloat(value, type.bits());
    }
    BigInteger number = isHex ? new BigInteger(value.substring(2), 16) : new BigInteger(value);
    if (number.bitLength() + (number.signum() < 0 ? 1 : 0) > type.bits()) {
      throw new NumberFormatException();
    }
    return number.longValue() & (-1L >>> (Long.SIZE - type.bits()));
  }

  private static long encodeFloat(String value, int width) {
    BigDecimal exact = new BigDecimal(value);
    double nearest = Double.parseDouble(value);
    if (width == Float.SIZE && Float.isFinite(Float.parseFloat(value))) {
      return Integer.toUnsignedLong(Float.floatToRawIntBits(Float.parseFloat(value)));
    }
    if (width == Double.SIZE && Double.isFinite(nearest)) {
      return Double.doubleToRawLongBits(nearest);
    }
    if (width == Short.SIZE) {
      return (value.startsWith("-") ? 0x8000 : 0) | encodeHalf(exact.abs(), Math.abs(nearest));
    }
    throw new NumberFormatException();
  }

  /** Rounds the decimal itself, since rounding its nearest double could round twice. */
  private static long encodeHalf(BigDecimal exact, double nearest) {
    int exponent = Math.max(Math.getExponent(nearest), HALF_MIN_EXPONENT);
    if (exponent > HALF_MAX_EXPONENT) {
      throw new NumberFormatException();
    }
    BigDecimal scale = new BigDecimal(Math.scalb(1.0, HALF_FRACTION_BITS - exponent));
    long significand =
        nearest == 0 ? 0 : exact.multiply(scale).setScale(0, RoundingMode.HALF_EVEN).longValue();
    long half = ((long) (exponent - HALF_MIN_EXPONENT) << HALF_FRACTION_BITS) + significand;
    if (half >= HALF_INFINITY) {
      throw new NumberFormatException();
    }
    return half;
  }

  private void checkAgainst(List<SpecConstant> declared) {
    for (SpecConstant candidate : declared) {
      if (candidate.id() != constant.id()) {
        continue;
      }
      if (candidate.size() != constant.size()) {
        throw new UsageException(
            "CL_INVALID_VALUE. In \""
                + text
                + "\": Size of type "
                + constant.type()
                + " ("
                + constant.size()
                + " bytes) does not match the size of the specialization constant in the module ("
                + candidate.size()
                + " bytes)");
      }
      return;
    }
    throw new UsageException(
        "CL_INVALID_SPEC_ID. \""
            + text
            + "\": There is no specialization constant with id = "
            + Integer.toUnsignedString(constant.id())
            + " in the SPIR-V module.");
  }

  private UsageException invalid(String part, String why) {
    return new UsageException(
        "Invalid " + part + " for '-spec-const' option! In \"" + text + "\": " + why);
  }
}
