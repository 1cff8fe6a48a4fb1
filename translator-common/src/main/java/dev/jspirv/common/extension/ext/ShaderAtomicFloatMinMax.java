package dev.jspirv.common.extension.ext;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.type.TypeKind;

/** Atomic minimum and maximum of floating-point values. */
@SpirvExtension(
    name = ShaderAtomicFloatMinMax.NAME,
    summary = "Atomic minimum and maximum of floating-point values",
    whenEnabled = true)
public final class ShaderAtomicFloatMinMax implements Extension {
  static final String NAME = "SPV_EXT_shader_atomic_float_min_max";

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    return options.allows(NAME)
        && instruction instanceof MemoryAccess update
        && (update.operation() == AtomicOperation.FMIN
            || update.operation() == AtomicOperation.FMAX)
        && update.type().isFloatingPoint()
        && update.type().kind() != TypeKind.BFLOAT;
  }
}
