package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Cache hints on pointers. */
@SpirvExtension(name = CacheControls.NAME, summary = "Cache hints on pointers")
public final class CacheControls implements Extension {
  static final String NAME = "SPV_INTEL_cache_controls";
}
