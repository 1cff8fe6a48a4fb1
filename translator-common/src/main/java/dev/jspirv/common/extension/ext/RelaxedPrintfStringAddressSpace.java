package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Format strings of printf outside constant memory. */
@SpirvExtension(
    name = RelaxedPrintfStringAddressSpace.NAME,
    summary = "Format strings of printf outside constant memory")
public final class RelaxedPrintfStringAddressSpace implements Extension {
  static final String NAME = "SPV_EXT_relaxed_printf_string_address_space";
}
