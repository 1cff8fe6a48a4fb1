package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The FPGA memory that a pointer argument points into. */
@SpirvExtension(
    name = FpgaBufferLocation.NAME,
    summary = "The FPGA memory that a pointer argument points into")
public final class FpgaBufferLocation implements Extension {
  static final String NAME = "SPV_INTEL_fpga_buffer_location";
}
