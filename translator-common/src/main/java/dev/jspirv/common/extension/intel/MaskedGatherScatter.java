package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Vectors of pointers, with masked gathers and scatters. */
@SpirvExtension(
    name = MaskedGatherScatter.NAME,
    summary = "Vectors of pointers, with masked gathers and scatters")
public final class MaskedGatherScatter implements Extension {
  static final String NAME = "SPV_INTEL_masked_gather_scatter";
}
