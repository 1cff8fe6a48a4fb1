package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * When an FPGA initialises a global variable, and whether it is in the register map: the
 * decorations 6190 and 6191 in {@code !spirv.Decorations}.
 *
 * <p>The grammar describes these fully, so they need no code of their own.
 */
@SpirvExtension(
    name = GlobalVariableFpgaDecorations.NAME,
    summary = "FPGA initialisation and placement of global variables",
    aliases = {"SPV_ALTERA_global_variable_fpga_decorations"})
public final class GlobalVariableFpgaDecorations implements Extension {
  static final String NAME = "SPV_INTEL_global_variable_fpga_decorations";
}
