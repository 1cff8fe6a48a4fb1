package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Pointers that have no pointee type. */
@SpirvExtension(name = UntypedPointers.NAME, summary = "Pointers that have no pointee type")
public final class UntypedPointers implements Extension {
  static final String NAME = "SPV_KHR_untyped_pointers";
}
