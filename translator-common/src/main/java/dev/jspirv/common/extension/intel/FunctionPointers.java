package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Function pointers and indirect calls. */
@SpirvExtension(name = FunctionPointers.NAME, summary = "Function pointers and indirect calls")
public final class FunctionPointers implements Extension {
  static final String NAME = "SPV_INTEL_function_pointers";
}
