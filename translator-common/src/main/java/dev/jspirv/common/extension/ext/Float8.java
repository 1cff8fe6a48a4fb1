package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The E4M3 and E5M2 8-bit floating-point types. */
@SpirvExtension(name = Float8.NAME, summary = "The E4M3 and E5M2 8-bit floating-point types")
public final class Float8 implements Extension {
  static final String NAME = "SPV_EXT_float8";
}
