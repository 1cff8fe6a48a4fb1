package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Vectors of any length. */
@SpirvExtension(name = LongVector.NAME, summary = "Vectors of any length")
public final class LongVector implements Extension {
  static final String NAME = "SPV_EXT_long_vector";
}
