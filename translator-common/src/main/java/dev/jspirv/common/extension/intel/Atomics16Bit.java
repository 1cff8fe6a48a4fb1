package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.Atomics;
import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.type.TypeKind;
import java.util.EnumSet;

/** Atomic operations on 16-bit integers and bfloat values. */
@SpirvExtension(
    name = Atomics16Bit.NAME,
    summary = "Atomic operations on 16-bit integers and bfloat values",
    whenEnabled = true)
public final class Atomics16Bit implements Extension {
  static final String NAME = "SPV_INTEL_16bit_atomics";

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    if (!options.allows(NAME)
        || !(instruction instanceof MemoryAccess access)
        || access.accessType().bits() != Short.SIZE) {
      return false;
    }
    AtomicOperation operation = access.operation();
    return access.accessType().isInteger()
        ? Atomics.instruction(operation) != null
        : operation == AtomicOperation.XCHG
            || (access.accessType().kind() == TypeKind.BFLOAT
                && EnumSet.range(AtomicOperation.FADD, AtomicOperation.FMIN).contains(operation));
  }
}
