package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The FPGA memory that holds a variable. */
@SpirvExtension(name = FpgaMemoryAttributes.NAME, summary = "The FPGA memory that holds a variable")
public final class FpgaMemoryAttributes implements Extension {
  static final String NAME = "SPV_INTEL_fpga_memory_attributes";
}
