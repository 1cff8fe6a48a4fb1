package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** 4-bit integers, also in cooperative matrices. */
@SpirvExtension(name = Int4.NAME, summary = "4-bit integers, also in cooperative matrices")
public final class Int4 implements Extension {
  static final String NAME = "SPV_INTEL_int4";
}
