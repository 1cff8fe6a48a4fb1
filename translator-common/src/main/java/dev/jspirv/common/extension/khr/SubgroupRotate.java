package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Rotation of values across a sub-group. */
@SpirvExtension(name = SubgroupRotate.NAME, summary = "Rotation of values across a sub-group")
public final class SubgroupRotate implements Extension {
  static final String NAME = "SPV_KHR_subgroup_rotate";
}
