package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * Pointers that have no pointee type. The core translates them, since they affect all types: with
 * the extension on, the writer gives a {@code ptr} a pointee only where an instruction or an
 * attribute such as {@code byval} needs one.
 */
@SpirvExtension(name = UntypedPointers.NAME, summary = "Pointers that have no pointee type")
public final class UntypedPointers implements Extension {
  static final String NAME = "SPV_KHR_untyped_pointers";
}
