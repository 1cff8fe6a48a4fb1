package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * Structures, constants and constructions with more members than one instruction can list.
 *
 * <p>They are ordinary aggregates in LLVM IR. Continuing an instruction is a matter of encoding, so
 * the module builder splits all four kinds and the module index joins them again.
 */
@SpirvExtension(
    name = LongComposites.NAME,
    aliases = "SPV_INTEL_long_constant_composite",
    summary = "Structs and composites too long for one instruction")
public final class LongComposites implements Extension {
  static final String NAME = "SPV_INTEL_long_composites";
}
