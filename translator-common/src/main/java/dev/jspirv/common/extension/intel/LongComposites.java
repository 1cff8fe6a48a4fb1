package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Structs and composites too long for one instruction. */
@SpirvExtension(
    name = LongComposites.NAME,
    summary = "Structs and composites too long for one instruction")
public final class LongComposites implements Extension {
  static final String NAME = "SPV_INTEL_long_composites";
}
