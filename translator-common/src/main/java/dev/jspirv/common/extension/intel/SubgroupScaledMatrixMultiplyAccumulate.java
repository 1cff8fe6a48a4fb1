package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Sub-group matrix multiplication with scale factors. */
@SpirvExtension(
    name = SubgroupScaledMatrixMultiplyAccumulate.NAME,
    summary = "Sub-group matrix multiplication with scale factors")
public final class SubgroupScaledMatrixMultiplyAccumulate implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate";
}
