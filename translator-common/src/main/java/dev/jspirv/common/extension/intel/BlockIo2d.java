package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Sub-group loads, stores and prefetches of two-dimensional blocks. */
@SpirvExtension(
    name = BlockIo2d.NAME,
    summary = "Sub-group loads, stores and prefetches of two-dimensional blocks")
public final class BlockIo2d implements Extension {
  static final String NAME = "SPV_INTEL_2d_block_io";
}
