package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Group products, and bitwise and logical group operations. */
@SpirvExtension(
    name = UniformGroupInstructions.NAME,
    summary = "Group products, and bitwise and logical group operations")
public final class UniformGroupInstructions implements Extension {
  static final String NAME = "SPV_KHR_uniform_group_instructions";
}
