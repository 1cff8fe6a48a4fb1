package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The use of FPGA DSP blocks for arithmetic. */
@SpirvExtension(name = FpgaDspControl.NAME, summary = "The use of FPGA DSP blocks for arithmetic")
public final class FpgaDspControl implements Extension {
  static final String NAME = "SPV_INTEL_fpga_dsp_control";
}
