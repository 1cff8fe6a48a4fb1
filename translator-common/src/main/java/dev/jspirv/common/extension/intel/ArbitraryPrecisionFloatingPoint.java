package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.fpga.ArbitraryPrecision;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;

/**
 * Floating-point mathematics of any precision: {@code __spirv_ArbitraryFloatAddINTEL} and its kin,
 * in which the width of its mantissa follows each input.
 */
@SpirvExtension(
    name = ArbitraryPrecisionFloatingPoint.NAME,
    summary = "Floating-point mathematics of any precision",
    aliases = {"SPV_ALTERA_arbitrary_precision_floating_point"},
    symbols = {"__spirv_ArbitraryFloat", ArbitraryPrecisionFloatingPoint.PREFIX})
public final class ArbitraryPrecisionFloatingPoint extends ArbitraryPrecision {
  static final String NAME = "SPV_INTEL_arbitrary_precision_floating_point";
  static final String PREFIX = "intel_arbitrary_float_";

  public ArbitraryPrecisionFloatingPoint() {
    super(NAME, "Floating point", "ArbitraryFloat", PREFIX);
  }

  @Override
  protected int signOperand(Op op) {
    return switch (op) {
      case ArbitraryFloatCastFromIntALTERA, ArbitraryFloatCastToIntALTERA -> 2;
      case ArbitraryFloatPowNINTEL -> 3;
      default -> -1;
    };
  }
}
