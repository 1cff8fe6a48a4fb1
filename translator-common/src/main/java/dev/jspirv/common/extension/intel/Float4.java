package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.Conversion;
import dev.jspirv.common.extension.numeric.ConversionExtension;
import dev.jspirv.common.extension.numeric.NumberFormat;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * The 4-bit floating-point format E2M1 under Intel's encoding, which LLVM IR holds in {@code i4}.
 *
 * <p>{@code __builtin_spirv_ConvertE2M1ToFP16INTEL} and its like convert it. Cooperative matrices
 * of either encoding of E2M1 need this extension.
 */
@SpirvExtension(
    name = Float4.NAME,
    summary = "The E2M1 4-bit floating-point type",
    symbols = {Conversion.PREFIX})
public final class Float4 extends ConversionExtension {
  static final String NAME = "SPV_INTEL_float4";

  @Override
  protected boolean defines(Conversion conversion) {
    return conversion.involves(NumberFormat.E2M1_INTEL);
  }
}
