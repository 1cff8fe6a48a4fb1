package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The E2M1 4-bit floating-point type. */
@SpirvExtension(name = Float4.NAME, summary = "The E2M1 4-bit floating-point type")
public final class Float4 implements Extension {
  static final String NAME = "SPV_INTEL_float4";
}
