package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Sub-group reads and writes of image blocks. */
@SpirvExtension(name = MediaBlockIo.NAME, summary = "Sub-group reads and writes of image blocks")
public final class MediaBlockIo implements Extension {
  static final String NAME = "SPV_INTEL_media_block_io";
}
