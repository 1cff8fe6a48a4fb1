package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Functions that are not to be optimised. */
@SpirvExtension(name = Optnone.NAME, summary = "Functions that are not to be optimised")
public final class Optnone implements Extension {
  static final String NAME = "SPV_INTEL_optnone";
}
