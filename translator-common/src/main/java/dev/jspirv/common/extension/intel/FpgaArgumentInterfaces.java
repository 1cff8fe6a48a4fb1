package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** FPGA interfaces of kernel arguments. */
@SpirvExtension(name = FpgaArgumentInterfaces.NAME, summary = "FPGA interfaces of kernel arguments")
public final class FpgaArgumentInterfaces implements Extension {
  static final String NAME = "SPV_INTEL_fpga_argument_interfaces";
}
