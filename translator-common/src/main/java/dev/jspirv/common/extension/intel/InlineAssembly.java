package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Inline assembly. */
@SpirvExtension(name = InlineAssembly.NAME, summary = "Inline assembly")
public final class InlineAssembly implements Extension {
  static final String NAME = "SPV_INTEL_inline_assembly";
}
