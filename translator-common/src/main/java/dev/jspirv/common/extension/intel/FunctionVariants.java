package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Variants of functions for different devices in one module. */
@SpirvExtension(
    name = FunctionVariants.NAME,
    summary = "Variants of functions for different devices in one module")
public final class FunctionVariants implements Extension {
  static final String NAME = "SPV_INTEL_function_variants";
}
