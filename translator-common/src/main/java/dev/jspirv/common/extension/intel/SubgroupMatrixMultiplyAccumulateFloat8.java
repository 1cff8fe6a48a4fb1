package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** 8-bit floating-point operands of sub-group matrix multiplication. */
@SpirvExtension(
    name = SubgroupMatrixMultiplyAccumulateFloat8.NAME,
    summary = "8-bit floating-point operands of sub-group matrix multiplication")
public final class SubgroupMatrixMultiplyAccumulateFloat8 implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_matrix_multiply_accumulate_float8";
}
