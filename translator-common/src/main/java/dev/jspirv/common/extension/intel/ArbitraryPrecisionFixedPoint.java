package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.fpga.ArbitraryPrecision;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;

/**
 * Fixed-point mathematics of any precision: {@code __spirv_FixedSqrtINTEL(input, signed, point,
 * resultPoint, quantization, overflow)} and ten more functions like it.
 */
@SpirvExtension(
    name = ArbitraryPrecisionFixedPoint.NAME,
    summary = "Fixed-point mathematics of any precision",
    aliases = {"SPV_ALTERA_arbitrary_precision_fixed_point"},
    symbols = {"__spirv_Fixed", ArbitraryPrecisionFixedPoint.PREFIX})
public final class ArbitraryPrecisionFixedPoint extends ArbitraryPrecision {
  static final String NAME = "SPV_INTEL_arbitrary_precision_fixed_point";
  static final String PREFIX = "intel_arbitrary_fixed_";

  public ArbitraryPrecisionFixedPoint() {
    super(NAME, "Fixed point", "Fixed", PREFIX);
  }

  @Override
  protected int signOperand(Op op) {
    return 1;
  }
}
