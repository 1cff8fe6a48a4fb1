package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** 4-bit integers, also in cooperative matrices. */
@SpirvExtension(
    name = Int4.NAME,
    summary = "4-bit integers, also in cooperative matrices",
    whenEnabled = true)
public final class Int4 implements Extension {
  static final String NAME = "SPV_INTEL_int4";

  @Override
  public boolean hasInteger(int bits, TranslationOptions options) {
    return bits == 4 && options.allows(NAME);
  }
}
