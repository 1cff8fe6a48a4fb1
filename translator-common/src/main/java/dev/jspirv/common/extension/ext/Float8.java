package dev.jspirv.common.extension.ext;

import dev.jspirv.common.extension.numeric.Conversion;
import dev.jspirv.common.extension.numeric.ConversionExtension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * The 8-bit floating-point formats E4M3 and E5M2, which LLVM IR holds in {@code i8}.
 *
 * <p>{@code __builtin_spirv_ConvertFP16ToE4M3EXT} and its like convert them. {@code
 * __builtin_spirv_ClampConvertFP16ToE4M3INTEL} adds the decoration that saturates the result.
 */
@SpirvExtension(
    name = Float8.NAME,
    summary = "The E4M3 and E5M2 8-bit floating-point types",
    symbols = {Conversion.PREFIX})
public final class Float8 extends ConversionExtension {
  static final String NAME = "SPV_EXT_float8";

  @Override
  protected boolean defines(Conversion conversion) {
    return conversion.from().isFloat8() || conversion.to().isFloat8();
  }
}
