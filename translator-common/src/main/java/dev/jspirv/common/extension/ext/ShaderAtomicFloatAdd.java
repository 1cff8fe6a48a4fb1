package dev.jspirv.common.extension.ext;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;

/** Atomic addition of float and double values. */
@SpirvExtension(
    name = ShaderAtomicFloatAdd.NAME,
    summary = "Atomic addition of float and double values",
    whenEnabled = true)
public final class ShaderAtomicFloatAdd implements Extension {
  static final String NAME = "SPV_EXT_shader_atomic_float_add";

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    return options.allows(NAME)
        && instruction instanceof MemoryAccess update
        && (update.operation() == AtomicOperation.FADD
            || update.operation() == AtomicOperation.FSUB)
        && update.type().bits() >= Float.SIZE;
  }
}
