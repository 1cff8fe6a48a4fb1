package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Pipes that lead to hardware outside the device. */
@SpirvExtension(name = IoPipes.NAME, summary = "Pipes that lead to hardware outside the device")
public final class IoPipes implements Extension {
  static final String NAME = "SPV_INTEL_io_pipes";
}
