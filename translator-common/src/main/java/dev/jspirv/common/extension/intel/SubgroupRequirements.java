package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Named sub-group sizes. */
@SpirvExtension(name = SubgroupRequirements.NAME, summary = "Named sub-group sizes")
public final class SubgroupRequirements implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_requirements";
}
