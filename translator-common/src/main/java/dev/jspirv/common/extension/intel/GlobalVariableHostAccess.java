package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * Access to a global variable from the host: the decoration 6188 in {@code !spirv.Decorations},
 * with the kind of access and the name that the host uses.
 *
 * <p>The grammar describes these fully, so they need no code of their own.
 */
@SpirvExtension(
    name = GlobalVariableHostAccess.NAME,
    summary = "Access to global variables from the host")
public final class GlobalVariableHostAccess implements Extension {
  static final String NAME = "SPV_INTEL_global_variable_host_access";
}
