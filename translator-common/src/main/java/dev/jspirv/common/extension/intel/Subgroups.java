package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Sub-group shuffles, and block reads and writes. */
@SpirvExtension(name = Subgroups.NAME, summary = "Sub-group shuffles, and block reads and writes")
public final class Subgroups implements Extension {
  static final String NAME = "SPV_INTEL_subgroups";
}
