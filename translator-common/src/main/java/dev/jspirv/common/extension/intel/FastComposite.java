package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Kernels that are callable as fast composites. */
@SpirvExtension(name = FastComposite.NAME, summary = "Kernels that are callable as fast composites")
public final class FastComposite implements Extension {
  static final String NAME = "SPV_INTEL_fast_composite";
}
