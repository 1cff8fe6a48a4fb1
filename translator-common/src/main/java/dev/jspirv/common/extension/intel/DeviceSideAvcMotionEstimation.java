package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** AVC motion estimation in sub-groups. */
@SpirvExtension(
    name = DeviceSideAvcMotionEstimation.NAME,
    summary = "AVC motion estimation in sub-groups")
public final class DeviceSideAvcMotionEstimation implements Extension {
  static final String NAME = "SPV_INTEL_device_side_avc_motion_estimation";
}
