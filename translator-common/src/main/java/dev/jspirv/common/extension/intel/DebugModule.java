package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Debug information for Fortran modules. */
@SpirvExtension(name = DebugModule.NAME, summary = "Debug information for Fortran modules")
public final class DebugModule implements Extension {
  static final String NAME = "SPV_INTEL_debug_module";
}
