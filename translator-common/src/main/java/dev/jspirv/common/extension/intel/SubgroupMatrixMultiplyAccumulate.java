package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Sub-group matrix multiplication and accumulation. */
@SpirvExtension(
    name = SubgroupMatrixMultiplyAccumulate.NAME,
    summary = "Sub-group matrix multiplication and accumulation")
public final class SubgroupMatrixMultiplyAccumulate implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_matrix_multiply_accumulate";
}
