package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * The FPGA interfaces of kernel arguments: the decorations 6175 to 6183 in {@code
 * !spirv.ParameterDecorations}.
 *
 * <p>The grammar describes these fully, so they need no code of their own.
 */
@SpirvExtension(
    name = FpgaArgumentInterfaces.NAME,
    summary = "FPGA interfaces of kernel arguments",
    aliases = {"SPV_ALTERA_fpga_argument_interfaces"})
public final class FpgaArgumentInterfaces implements Extension {
  static final String NAME = "SPV_INTEL_fpga_argument_interfaces";
}
