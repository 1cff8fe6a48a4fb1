package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The 4-bit, 6-bit and scale types of OCP microscaling formats. */
@SpirvExtension(
    name = OcpMicroscalingTypes.NAME,
    summary = "The 4-bit, 6-bit and scale types of OCP microscaling formats")
public final class OcpMicroscalingTypes implements Extension {
  static final String NAME = "SPV_EXT_ocp_microscaling_types";
}
