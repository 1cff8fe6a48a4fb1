package dev.jspirv.common.extension.intel;

import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.FPDenormMode;
import dev.jspirv.spirv.generated.FPOperationMode;
import dev.jspirv.spirv.generated.FPRoundingMode;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.ArrayList;
import java.util.List;

/**
 * The value of {@code "VCFloatControl"}: the bits of the control register of Intel's GPUs. They
 * hold one rounding mode and one operation mode, and a denormal mode for each width.
 */
final class FloatControlWord {
  static final String KEY = "VCFloatControl";
  static final List<Integer> WIDTHS = List.of(64, 32, 16);

  /**
   * A setting of some bits, and its two spellings.
   *
   * @param width the only width that it governs, or 0
   */
  record Setting(
      int mask, int bits, int width, ExecutionMode mode, Decoration decoration, Enumerant operand) {
    boolean governs(int bitsWide) {
      return width == 0 || width == bitsWide;
    }
  }

  private static final int ROUNDING = 0x30;
  private static final int OPERATION = 0x1;

  private static final List<Setting> SETTINGS =
      List.of(
          denormals(0x40, 64, true),
          denormals(0x40, 64, false),
          denormals(0x80, 32, true),
          denormals(0x80, 32, false),
          denormals(0x400, 16, true),
          denormals(0x400, 16, false),
          rounding(0x00, ExecutionMode.RoundingModeRTE, FPRoundingMode.RTE),
          rounding(0x10, ExecutionMode.RoundingModeRTPINTEL, FPRoundingMode.RTP),
          rounding(0x20, ExecutionMode.RoundingModeRTNINTEL, FPRoundingMode.RTN),
          rounding(0x30, ExecutionMode.RoundingModeRTZ, FPRoundingMode.RTZ),
          operation(0, ExecutionMode.FloatingPointModeIEEEINTEL, FPOperationMode.IEEE),
          operation(1, ExecutionMode.FloatingPointModeALTINTEL, FPOperationMode.ALT));

  private final Function function;
  private int word;

  /** The bits that {@link #apply} has decided. */
  private int decided;

  /** Starts from the function's attribute, or from 0. */
  FloatControlWord(Function function) {
    this.function = function;
    word = NumberAttributes.parse(function.attributes().function(), KEY, function);
  }

  private static Setting denormals(int bit, int width, boolean preserved) {
    return new Setting(
        bit,
        preserved ? bit : 0,
        width,
        preserved ? ExecutionMode.DenormPreserve : ExecutionMode.DenormFlushToZero,
        Decoration.FunctionDenormModeINTEL,
        preserved ? FPDenormMode.Preserve : FPDenormMode.FlushToZero);
  }

  private static Setting rounding(int bits, ExecutionMode mode, FPRoundingMode operand) {
    return new Setting(ROUNDING, bits, 0, mode, Decoration.FunctionRoundingModeINTEL, operand);
  }

  private static Setting operation(int bits, ExecutionMode mode, FPOperationMode operand) {
    return new Setting(
        OPERATION, bits, 0, mode, Decoration.FunctionFloatingPointModeINTEL, operand);
  }

  /** The settings that a width may have. */
  static List<Setting> settingsFor(int width) {
    List<Setting> settings = new ArrayList<>();
    for (Setting setting : SETTINGS) {
      if (setting.governs(width)) {
        settings.add(setting);
      }
    }
    return settings;
  }

  /** The settings that a function has for a width: none without the attribute. */
  static List<Setting> inForce(Function function, int width) {
    List<Setting> settings = new ArrayList<>();
    if (function.attributes().function().has(KEY)) {
      int word = new FloatControlWord(function).word;
      for (Setting setting : settingsFor(width)) {
        if ((word & setting.mask()) == setting.bits()) {
          settings.add(setting);
        }
      }
    }
    return settings;
  }

  /** Puts a setting in the function's attribute, unless it contradicts an earlier one. */
  boolean apply(Setting setting) {
    if ((decided & setting.mask() & (word ^ setting.bits())) != 0) {
      return false;
    }
    decided |= setting.mask();
    word = (word & ~setting.mask()) | setting.bits();
    NumberAttributes.add(function, KEY, Integer.toUnsignedString(word));
    return true;
  }
}
