package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Atomic addition of half values. */
@SpirvExtension(name = ShaderAtomicFloat16Add.NAME, summary = "Atomic addition of half values")
public final class ShaderAtomicFloat16Add implements Extension {
  static final String NAME = "SPV_EXT_shader_atomic_float16_add";
}
