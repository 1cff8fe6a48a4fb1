package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Work-group limits and FPGA attributes of kernels. */
@SpirvExtension(
    name = KernelAttributes.NAME,
    summary = "Work-group limits and FPGA attributes of kernels")
public final class KernelAttributes implements Extension {
  static final String NAME = "SPV_INTEL_kernel_attributes";
}
