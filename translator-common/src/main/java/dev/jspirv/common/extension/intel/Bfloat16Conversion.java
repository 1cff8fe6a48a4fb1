package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Conversions between float and bfloat16 bits. */
@SpirvExtension(
    name = Bfloat16Conversion.NAME,
    summary = "Conversions between float and bfloat16 bits")
public final class Bfloat16Conversion implements Extension {
  static final String NAME = "SPV_INTEL_bfloat16_conversion";
}
