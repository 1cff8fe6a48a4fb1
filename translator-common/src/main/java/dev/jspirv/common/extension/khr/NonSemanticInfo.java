package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Instruction sets that a consumer may ignore. */
@SpirvExtension(
    name = NonSemanticInfo.NAME,
    summary = "Instruction sets that a consumer may ignore")
public final class NonSemanticInfo implements Extension {
  static final String NAME = "SPV_KHR_non_semantic_info";
}
