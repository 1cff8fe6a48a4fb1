package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The most registers that a kernel may use. */
@SpirvExtension(name = MaximumRegisters.NAME, summary = "The most registers that a kernel may use")
public final class MaximumRegisters implements Extension {
  static final String NAME = "SPV_INTEL_maximum_registers";
}
