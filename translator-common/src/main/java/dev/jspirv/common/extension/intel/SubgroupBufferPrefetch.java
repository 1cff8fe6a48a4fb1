package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Sub-group prefetches of buffer blocks. */
@SpirvExtension(
    name = SubgroupBufferPrefetch.NAME,
    summary = "Sub-group prefetches of buffer blocks")
public final class SubgroupBufferPrefetch implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_buffer_prefetch";
}
