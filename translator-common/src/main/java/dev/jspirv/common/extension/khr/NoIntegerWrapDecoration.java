package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The nsw and nuw flags before SPIR-V 1.4. */
@SpirvExtension(
    name = NoIntegerWrapDecoration.NAME,
    summary = "The nsw and nuw flags before SPIR-V 1.4")
public final class NoIntegerWrapDecoration implements Extension {
  static final String NAME = "SPV_KHR_no_integer_wrap_decoration";
}
