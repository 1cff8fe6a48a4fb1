package dev.jspirv.parser;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.print.Vocabulary;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the instructions that allocate and access memory. An alignment of 0 was not written. */
final class MemoryBuilder {
  private final Source source;
  private final IrModule module;
  private final TypeBuilder types;
  private final Type voidType;

  MemoryBuilder(Source source, IrModule module, TypeBuilder types) {
    this.source = source;
    this.module = module;
    this.types = types;
    this.voidType = module.types().voidType();
  }

  int allocaFlag(long word) {
    return source.number(word, Vocabulary.ALLOCA_FLAGS, "type");
  }

  Instruction alloca(
      int flags, Type spelled, @Nullable Value count, long alignment, int space, int offset) {
    Type type = types.ofValue(spelled, offset);
    Alloca alloca =
        new Alloca(
            module,
            module.types().pointer(space),
            type,
            count != null ? count : module.constants().i32(1),
            alignment != 0 ? alignment : layoutOf(type, offset).preferredAlignment(type));
    alloca.setFlags(flags);
    types.noteDeclared(alloca, spelled);
    return alloca;
  }

  MemoryAccess load(int flags, Type type, Value pointer) {
    return access(Opcode.LOAD, flags, type, pointer);
  }

  MemoryAccess store(int flags, Value value, Value pointer) {
    return access(Opcode.STORE, flags, voidType, value, pointer);
  }

  /** Completes a load or a store, which has an ordering just if it was said to be atomic. */
  MemoryAccess finish(MemoryAccess access, boolean atomic, long alignment, int offset) {
    if (atomic != access.isAtomic()) {
      throw new IrException(
          atomic ? "Expected ordering on atomic instruction" : "an ordering needs 'atomic'",
          offset);
    }
    if (atomic && alignment == 0) {
      String opcode = access.opcode().keyword();
      throw new IrException("atomic " + opcode + " must have explicit non-zero alignment", offset);
    }
    Type type = access.accessType();
    access.setAlignment(alignment != 0 ? alignment : layoutOf(type, offset).abiAlignment(type));
    return access;
  }

  MemoryAccess fence() {
    return access(Opcode.FENCE, 0, voidType);
  }

  MemoryAccess compareExchange(int flags, Value pointer, Value expected, Value replacement) {
    List<Type> fields = List.of(expected.type(), module.types().i1());
    Type type = module.types().literalStruct(fields, false);
    return access(Opcode.CMPXCHG, flags, type, pointer, expected, replacement);
  }

  MemoryAccess readModifyWrite(int flags, long word, Value pointer, Value value) {
    for (AtomicOperation operation : AtomicOperation.values()) {
      if (operation.keyword().equals(source.text(word))) {
        MemoryAccess access = access(Opcode.ATOMIC_RMW, flags, value.type(), pointer, value);
        access.setOperation(operation);
        return access;
      }
    }
    throw source.error(word, "expected binary operation in atomicrmw");
  }

  void alignToSize(MemoryAccess access, long alignment, int offset) {
    Type type = access.accessType();
    access.setAlignment(alignment != 0 ? alignment : layoutOf(type, offset).storeSize(type));
  }

  private MemoryAccess access(Opcode opcode, int flags, Type type, Value... operands) {
    MemoryAccess access = new MemoryAccess(module, opcode, type, 1, operands);
    access.setFlags(flags);
    return access;
  }

  private DataLayout layoutOf(Type type, int offset) {
    DataLayout layout = module.dataLayout();
    if (!layout.isSized(type)) {
      throw new IrException("Cannot allocate or access unsized type '" + type + "'", offset);
    }
    return layout;
  }
}
