package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** FPGA initialisation and placement of global variables. */
@SpirvExtension(
    name = GlobalVariableFpgaDecorations.NAME,
    summary = "FPGA initialisation and placement of global variables")
public final class GlobalVariableFpgaDecorations implements Extension {
  static final String NAME = "SPV_INTEL_global_variable_fpga_decorations";
}
