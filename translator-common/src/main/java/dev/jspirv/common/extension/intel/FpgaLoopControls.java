package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** FPGA loop hints. */
@SpirvExtension(name = FpgaLoopControls.NAME, summary = "FPGA loop hints")
public final class FpgaLoopControls implements Extension {
  static final String NAME = "SPV_INTEL_fpga_loop_controls";
}
