package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The bfloat type. */
@SpirvExtension(name = Bfloat16.NAME, summary = "The bfloat type")
public final class Bfloat16 implements Extension {
  static final String NAME = "SPV_KHR_bfloat16";
}
