package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Atomic minimum and maximum of floating-point values. */
@SpirvExtension(
    name = ShaderAtomicFloatMinMax.NAME,
    summary = "Atomic minimum and maximum of floating-point values")
public final class ShaderAtomicFloatMinMax implements Extension {
  static final String NAME = "SPV_EXT_shader_atomic_float_min_max";
}
