package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Correctly rounded fused multiply-add. */
@SpirvExtension(name = Fma.NAME, summary = "Correctly rounded fused multiply-add")
public final class Fma implements Extension {
  static final String NAME = "SPV_KHR_fma";
}
