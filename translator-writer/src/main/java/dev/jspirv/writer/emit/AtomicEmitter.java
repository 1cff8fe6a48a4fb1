package dev.jspirv.writer.emit;

import dev.jspirv.common.mapping.Atomics;
import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.AtomicOrdering;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.InstructionBuilder;

/** Writes LLVM's atomic instructions and fences. */
final class AtomicEmitter {
  private final Emission out;

  AtomicEmitter(Emission out) {
    this.out = out;
  }

  void emit(MemoryAccess access) {
    switch (access.opcode()) {
      case FENCE -> out.emit(addOrdering(out.spirv.begin(Op.MemoryBarrier), access));
      case LOAD -> out.define(begin(Op.AtomicLoad, access), access);
      case STORE -> out.emit(begin(Op.AtomicStore, access).add(out.value(access.value())));
      case CMPXCHG -> compareAndExchange(access);
      default -> modify(access);
    }
  }

  private InstructionBuilder begin(Op op, MemoryAccess access) {
    Type type = access.accessType();
    if (type.scalar().bits() <= 1) {
      throw out.untranslatable("SPIR-V has no atomic instructions for " + type + ".");
    }
    int pointer = out.addresses.pointerTo(type, access.pointer());
    return addOrdering(
        out.spirv.begin(op, op.facts().hasResultType() ? out.type(type) : 0).add(pointer), access);
  }

  private InstructionBuilder addOrdering(InstructionBuilder instruction, MemoryAccess access) {
    return instruction
        .add(out.i32(Atomics.scope(access.syncScope()).value()))
        .add(out.i32(Atomics.semantics(ordering(access))));
  }

  /** In SPIR-V an exchange that succeeds must be ordered at least as one that fails. */
  private static AtomicOrdering ordering(MemoryAccess access) {
    AtomicOrdering success = access.ordering();
    if (access.opcode() != Opcode.CMPXCHG) {
      return success;
    }
    AtomicOrdering failure = access.failureOrdering();
    if (success == AtomicOrdering.RELEASE && failure == AtomicOrdering.ACQUIRE) {
      return AtomicOrdering.ACQ_REL;
    }
    return failure.compareTo(success) > 0 ? failure : success;
  }

  private void modify(MemoryAccess access) {
    boolean subtracts = access.operation() == AtomicOperation.FSUB;
    Op op = Atomics.instruction(subtracts ? AtomicOperation.FADD : access.operation());
    if (op == null) {
      throw out.untranslatable(
          "Atomic " + access.operation().keyword() + " is not supported in SPIR-V!");
    }
    InstructionBuilder instruction = begin(op, access);
    int operand = out.value(access.value());
    if (subtracts) {
      operand = out.emit(out.op(Op.FNegate, access).add(operand));
    }
    out.define(instruction.add(operand), access);
  }

  /** SPIR-V gives only the old value, and LLVM also whether that was the expected one. */
  private void compareAndExchange(MemoryAccess access) {
    InstructionBuilder exchange =
        begin(Op.AtomicCompareExchange, access)
            .add(out.i32(Atomics.semantics(access.failureOrdering())))
            .add(out.value(access.value()));
    int expected = out.value(access.operand(1));
    int old = out.emit(exchange.add(expected));
    out.spirv.name(old, "cmpxchg.res");
    int success = out.emit(out.op(Op.IEqual, out.type(out.irTypes.i1())).add(old).add(expected));
    out.spirv.name(success, "cmpxchg.success");
    int nothing = out.value(out.irConstants.undef(access.type()));
    int half = out.emit(out.op(Op.CompositeInsert, access).add(old).add(nothing).add(0));
    out.define(out.op(Op.CompositeInsert, access).add(success).add(half).add(1), access);
  }
}
