package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * {@code !DIModule} as {@code DebugModuleINTEL}, in the debug dialects that have no modules of
 * their own.
 *
 * <p>It needs no hook: the node is a row of {@link dev.jspirv.common.debug.DebugForm}, and the
 * grammar ties that row's instruction to this extension. Without it, what a module declares moves
 * to the scope around the module.
 */
@SpirvExtension(name = DebugModule.NAME, summary = "Debug information for Fortran modules")
public final class DebugModule implements Extension {
  static final String NAME = "SPV_INTEL_debug_module";
}
