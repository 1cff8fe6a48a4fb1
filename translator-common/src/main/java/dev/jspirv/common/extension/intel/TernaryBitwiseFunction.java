package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Any bitwise function of three operands. */
@SpirvExtension(
    name = TernaryBitwiseFunction.NAME,
    summary = "Any bitwise function of three operands")
public final class TernaryBitwiseFunction implements Extension {
  static final String NAME = "SPV_INTEL_ternary_bitwise_function";
}
