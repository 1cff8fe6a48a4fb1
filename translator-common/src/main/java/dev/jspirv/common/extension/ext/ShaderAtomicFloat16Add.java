package dev.jspirv.common.extension.ext;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.type.TypeKind;

/** Atomic addition of half values. */
@SpirvExtension(
    name = ShaderAtomicFloat16Add.NAME,
    summary = "Atomic addition of half values",
    whenEnabled = true)
public final class ShaderAtomicFloat16Add implements Extension {
  static final String NAME = "SPV_EXT_shader_atomic_float16_add";

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    return options.allows(NAME)
        && instruction instanceof MemoryAccess update
        && (update.operation() == AtomicOperation.FADD
            || update.operation() == AtomicOperation.FSUB)
        && update.type().kind() == TypeKind.HALF;
  }
}
