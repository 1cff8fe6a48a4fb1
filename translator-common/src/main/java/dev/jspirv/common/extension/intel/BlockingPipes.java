package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Pipe reads and writes that wait. */
@SpirvExtension(name = BlockingPipes.NAME, summary = "Pipe reads and writes that wait")
public final class BlockingPipes implements Extension {
  static final String NAME = "SPV_INTEL_blocking_pipes";
}
