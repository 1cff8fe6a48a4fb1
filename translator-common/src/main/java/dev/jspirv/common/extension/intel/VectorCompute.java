package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The vector compute programming model. */
@SpirvExtension(name = VectorCompute.NAME, summary = "The vector compute programming model")
public final class VectorCompute implements Extension {
  static final String NAME = "SPV_INTEL_vector_compute";
}
