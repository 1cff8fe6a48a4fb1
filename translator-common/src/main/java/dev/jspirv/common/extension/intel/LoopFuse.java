package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Fusion of the loops in a function. */
@SpirvExtension(name = LoopFuse.NAME, summary = "Fusion of the loops in a function")
public final class LoopFuse implements Extension {
  static final String NAME = "SPV_INTEL_loop_fuse";
}
