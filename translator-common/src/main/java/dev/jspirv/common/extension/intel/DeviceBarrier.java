package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Barriers across a whole device. */
@SpirvExtension(name = DeviceBarrier.NAME, summary = "Barriers across a whole device")
public final class DeviceBarrier implements Extension {
  static final String NAME = "SPV_INTEL_device_barrier";
}
