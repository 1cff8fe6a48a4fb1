package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The largest error allowed in a floating-point operation. */
@SpirvExtension(
    name = FpMaxError.NAME,
    summary = "The largest error allowed in a floating-point operation")
public final class FpMaxError implements Extension {
  static final String NAME = "SPV_INTEL_fp_max_error";
}
