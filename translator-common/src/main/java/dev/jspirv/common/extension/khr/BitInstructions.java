package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Bit reversal and bit fields in kernels. */
@SpirvExtension(name = BitInstructions.NAME, summary = "Bit reversal and bit fields in kernels")
public final class BitInstructions implements Extension {
  static final String NAME = "SPV_KHR_bit_instructions";
}
