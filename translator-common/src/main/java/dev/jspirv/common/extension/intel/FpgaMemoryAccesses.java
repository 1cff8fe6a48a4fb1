package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The FPGA load-store units that accesses use. */
@SpirvExtension(
    name = FpgaMemoryAccesses.NAME,
    summary = "The FPGA load-store units that accesses use")
public final class FpgaMemoryAccesses implements Extension {
  static final String NAME = "SPV_INTEL_fpga_memory_accesses";
}
