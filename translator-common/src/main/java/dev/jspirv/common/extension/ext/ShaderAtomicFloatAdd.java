package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Atomic addition of float and double values. */
@SpirvExtension(
    name = ShaderAtomicFloatAdd.NAME,
    summary = "Atomic addition of float and double values")
public final class ShaderAtomicFloatAdd implements Extension {
  static final String NAME = "SPV_EXT_shader_atomic_float_add";
}
