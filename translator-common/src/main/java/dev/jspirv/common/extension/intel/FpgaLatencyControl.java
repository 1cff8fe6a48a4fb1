package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Latency constraints between FPGA operations. */
@SpirvExtension(
    name = FpgaLatencyControl.NAME,
    summary = "Latency constraints between FPGA operations")
public final class FpgaLatencyControl implements Extension {
  static final String NAME = "SPV_INTEL_fpga_latency_control";
}
