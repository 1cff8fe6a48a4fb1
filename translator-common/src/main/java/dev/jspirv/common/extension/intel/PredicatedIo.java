package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Loads and stores under a predicate. */
@SpirvExtension(name = PredicatedIo.NAME, summary = "Loads and stores under a predicate")
public final class PredicatedIo implements Extension {
  static final String NAME = "SPV_INTEL_predicated_io";
}
