package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * Host access to a global variable, its initialisation and its placement, in the older numbering:
 * the decorations 6147 to 6149 in {@code !spirv.Decorations}.
 *
 * <p>The grammar describes these fully, so they need no code of their own.
 */
@SpirvExtension(
    name = GlobalVariableDecorations.NAME,
    summary = "Host access and initialisation of global variables, in the older numbering")
public final class GlobalVariableDecorations implements Extension {
  static final String NAME = "SPV_INTEL_global_variable_decorations";
}
