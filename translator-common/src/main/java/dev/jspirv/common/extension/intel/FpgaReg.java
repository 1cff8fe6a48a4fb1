package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Explicit FPGA pipeline registers. */
@SpirvExtension(name = FpgaReg.NAME, summary = "Explicit FPGA pipeline registers")
public final class FpgaReg implements Extension {
  static final String NAME = "SPV_INTEL_fpga_reg";
}
