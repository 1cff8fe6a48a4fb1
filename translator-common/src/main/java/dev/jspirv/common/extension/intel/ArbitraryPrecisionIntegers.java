package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.AnyWidthIntegers;
import dev.jspirv.common.hook.SpirvExtension;

/** Integers of any width, as LLVM's own {@code iN}. Without the extension they are legalized. */
@SpirvExtension(
    name = ArbitraryPrecisionIntegers.NAME,
    summary = "Integers of any width",
    types = {SpirvExtension.ODD_INTEGER})
public final class ArbitraryPrecisionIntegers extends AnyWidthIntegers {
  static final String NAME = "SPV_INTEL_arbitrary_precision_integers";

  public ArbitraryPrecisionIntegers() {
    super(NAME);
  }
}
