package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Pipelining of FPGA function invocations. */
@SpirvExtension(
    name = FpgaInvocationPipeliningAttributes.NAME,
    summary = "Pipelining of FPGA function invocations")
public final class FpgaInvocationPipeliningAttributes implements Extension {
  static final String NAME = "SPV_INTEL_fpga_invocation_pipelining_attributes";
}
