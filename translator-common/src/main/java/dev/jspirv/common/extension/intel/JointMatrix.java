package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Joint matrices, and further operations on cooperative matrices. */
@SpirvExtension(
    name = JointMatrix.NAME,
    summary = "Joint matrices, and further operations on cooperative matrices")
public final class JointMatrix implements Extension {
  static final String NAME = "SPV_INTEL_joint_matrix";
}
