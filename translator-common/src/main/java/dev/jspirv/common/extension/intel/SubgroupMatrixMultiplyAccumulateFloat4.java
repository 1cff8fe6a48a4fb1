package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** 4-bit floating-point operands of sub-group matrix multiplication. */
@SpirvExtension(
    name = SubgroupMatrixMultiplyAccumulateFloat4.NAME,
    summary = "4-bit floating-point operands of sub-group matrix multiplication")
public final class SubgroupMatrixMultiplyAccumulateFloat4 implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_matrix_multiply_accumulate_float4";
}
