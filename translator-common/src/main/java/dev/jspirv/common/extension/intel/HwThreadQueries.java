package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The IDs of the hardware thread and the sub-device. */
@SpirvExtension(
    name = HwThreadQueries.NAME,
    summary = "The IDs of the hardware thread and the sub-device")
public final class HwThreadQueries implements Extension {
  static final String NAME = "SPV_INTEL_hw_thread_queries";
}
