package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Loop hints without a merge instruction. */
@SpirvExtension(
    name = UnstructuredLoopControls.NAME,
    summary = "Loop hints without a merge instruction")
public final class UnstructuredLoopControls implements Extension {
  static final String NAME = "SPV_INTEL_unstructured_loop_controls";
}
