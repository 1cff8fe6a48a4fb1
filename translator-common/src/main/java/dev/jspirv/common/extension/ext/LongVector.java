package dev.jspirv.common.extension.ext;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Vectors of any length. */
@SpirvExtension(name = LongVector.NAME, summary = "Vectors of any length", whenEnabled = true)
public final class LongVector implements Extension {
  static final String NAME = "SPV_EXT_long_vector";

  @Override
  public boolean hasVectorLength(int lanes, TranslationOptions options) {
    return options.allows(NAME);
  }
}
