package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Dot products of integer vectors. */
@SpirvExtension(name = IntegerDotProduct.NAME, summary = "Dot products of integer vectors")
public final class IntegerDotProduct implements Extension {
  static final String NAME = "SPV_KHR_integer_dot_product";
}
