package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Access to global variables from the host. */
@SpirvExtension(
    name = GlobalVariableHostAccess.NAME,
    summary = "Access to global variables from the host")
public final class GlobalVariableHostAccess implements Extension {
  static final String NAME = "SPV_INTEL_global_variable_host_access";
}
