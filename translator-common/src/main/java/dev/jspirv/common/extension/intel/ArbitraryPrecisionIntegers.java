package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Integers of any width. */
@SpirvExtension(
    name = ArbitraryPrecisionIntegers.NAME,
    summary = "Integers of any width",
    whenEnabled = true)
public final class ArbitraryPrecisionIntegers implements Extension {
  static final String NAME = "SPV_INTEL_arbitrary_precision_integers";

  @Override
  public boolean hasInteger(int bits, TranslationOptions options) {
    return options.allows(NAME);
  }
}
