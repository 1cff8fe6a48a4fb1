package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Barriers split into arrival and wait. */
@SpirvExtension(name = SplitBarrier.NAME, summary = "Barriers split into arrival and wait")
public final class SplitBarrier implements Extension {
  static final String NAME = "SPV_INTEL_split_barrier";
}
