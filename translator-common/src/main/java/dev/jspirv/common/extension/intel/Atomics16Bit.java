package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Atomic operations on 16-bit integers and bfloat values. */
@SpirvExtension(
    name = Atomics16Bit.NAME,
    summary = "Atomic operations on 16-bit integers and bfloat values")
public final class Atomics16Bit implements Extension {
  static final String NAME = "SPV_INTEL_16bit_atomics";
}
