package dev.jspirv.ir.print;

import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.FloatEncoding;
import dev.jspirv.ir.type.Type;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Map;

/** Writes floating-point constants: in decimal if six digits are exact, or else in hexadecimal. */
final class FloatPrinter {
  private static final MathContext SIX_DIGITS = new MathContext(6, RoundingMode.HALF_UP);

  private final Text out;

  /** The spellings of floats and doubles, which are slow to work out. */
  private final Map<ConstantFloat, byte[]> spellings = new HashMap<>();

  FloatPrinter(Text out) {
    this.out = out;
  }

  Text print(ConstantFloat constant) {
    long low = constant.bits();
    long high = constant.highBits();
    return switch (constant.type().kind()) {
      case HALF -> out.add("0xH").hexadecimal(low, 4);
      case BFLOAT -> out.add("0xR").hexadecimal(low, 4);
      case X86_FP80 -> out.add("0xK").hexadecimal(high, 4).hexadecimal(low, 16);
      case FP128 -> out.add("0xL").hexadecimal(low, 16).hexadecimal(high, 16);
      case PPC_FP128 -> out.add("0xM").hexadecimal(low, 16).hexadecimal(high, 16);
      default -> floatOrDouble(constant);
    };
  }

  private Text floatOrDouble(ConstantFloat constant) {
    byte[] spelling = spellings.get(constant);
    if (spelling != null) {
      return out.add(spelling);
    }
    int start = out.length();
    Type type = constant.type();
    spell(
        type.bits() == Double.SIZE
            ? constant.bits()
            : FloatEncoding.toDouble(type, constant.bits()));
    spellings.put(constant, out.copyFrom(start));
    return out;
  }

  private void spell(long bits) {
    double magnitude = Math.abs(Double.longBitsToDouble(bits));
    BigDecimal rounded = Double.isFinite(magnitude) ? new BigDecimal(magnitude, SIX_DIGITS) : null;
    if (rounded == null || rounded.doubleValue() != magnitude) {
      out.add("0x").hexadecimal(bits, Math.max(1, (67 - Long.numberOfLeadingZeros(bits)) / 4));
      return;
    }
    String digits = rounded.unscaledValue() + "000000";
    int exponent = rounded.precision() - rounded.scale() - 1;
    out.add(bits < 0 ? "-" : "").add(digits.charAt(0)).add('.').add(digits.substring(1, 7));
    out.add(exponent < 0 ? "e-" : "e+").add(Math.abs(exponent) < 10 ? "0" : "");
    out.number(Math.abs(exponent));
  }
}
