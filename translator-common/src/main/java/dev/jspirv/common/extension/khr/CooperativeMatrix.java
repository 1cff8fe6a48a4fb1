package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Matrices that a scope of invocations shares. */
@SpirvExtension(
    name = CooperativeMatrix.NAME,
    summary = "Matrices that a scope of invocations shares")
public final class CooperativeMatrix implements Extension {
  static final String NAME = "SPV_KHR_cooperative_matrix";
}
