package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Stall behaviour of FPGA clusters. */
@SpirvExtension(name = FpgaClusterAttributes.NAME, summary = "Stall behaviour of FPGA clusters")
public final class FpgaClusterAttributes implements Extension {
  static final String NAME = "SPV_INTEL_fpga_cluster_attributes";
}
