package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Alias scopes on memory accesses. */
@SpirvExtension(name = MemoryAccessAliasing.NAME, summary = "Alias scopes on memory accesses")
public final class MemoryAccessAliasing implements Extension {
  static final String NAME = "SPV_INTEL_memory_access_aliasing";
}
