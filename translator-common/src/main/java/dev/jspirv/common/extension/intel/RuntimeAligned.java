package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Pointer arguments that the runtime aligns. */
@SpirvExtension(name = RuntimeAligned.NAME, summary = "Pointer arguments that the runtime aligns")
public final class RuntimeAligned implements Extension {
  static final String NAME = "SPV_INTEL_runtime_aligned";
}
