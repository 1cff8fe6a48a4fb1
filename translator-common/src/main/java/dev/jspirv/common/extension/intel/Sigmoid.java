package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The sigmoid function. */
@SpirvExtension(name = Sigmoid.NAME, summary = "The sigmoid function")
public final class Sigmoid implements Extension {
  static final String NAME = "SPV_INTEL_sigmoid";
}
