package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Host access and initialisation of global variables, in the older numbering. */
@SpirvExtension(
    name = GlobalVariableDecorations.NAME,
    summary = "Host access and initialisation of global variables, in the older numbering")
public final class GlobalVariableDecorations implements Extension {
  static final String NAME = "SPV_INTEL_global_variable_decorations";
}
