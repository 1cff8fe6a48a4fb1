package dev.jspirv.ir.verify;

import static dev.jspirv.ir.verify.Verifier.require;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.AtomicOrdering;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;

/** Checks the instructions that allocate, access or order memory. */
final class MemoryRules {
  private final DataLayout layout;

  MemoryRules(DataLayout layout) {
    this.layout = layout;
  }

  void check(Instruction at) {
    if (at instanceof Alloca alloca) {
      require(layout.isSized(alloca.allocatedType()), "Cannot allocate unsized type", at);
      require(alloca.count().type().isInteger(), "Alloca array size must have integer type", at);
      return;
    }
    MemoryAccess access = (MemoryAccess) at;
    if (at.opcode() == Opcode.FENCE) {
      require(
          access.ordering().compareTo(AtomicOrdering.ACQUIRE) >= 0,
          "fence instructions may only have acquire, release, acq_rel, or seq_cst ordering.",
          at);
      return;
    }
    require(access.pointer().type().isPointer(), "memory operand must be a pointer", at);
    require(layout.isSized(access.accessType()), "accessing unsized types is not allowed", at);
    if (access.isAtomic() || (at.opcode() != Opcode.LOAD && at.opcode() != Opcode.STORE)) {
      checkAtomic(access);
    }
  }

  private void checkAtomic(MemoryAccess at) {
    Type type = at.accessType();
    AtomicOrdering ordering = at.ordering();
    long bits = layout.bits(type);
    require(
        bits >= Byte.SIZE && Long.bitCount(bits) == 1,
        "atomic memory access' operand must have a power-of-two size of at least a byte",
        at);
    switch (at.opcode()) {
      case LOAD -> require(!releases(ordering), "Load cannot have Release ordering", at);
      case STORE ->
          require(
              ordering != AtomicOrdering.ACQUIRE && ordering != AtomicOrdering.ACQ_REL,
              "Store cannot have Acquire ordering",
              at);
      case CMPXCHG -> {
        require(
            isOrdered(ordering)
                && isOrdered(at.failureOrdering())
                && !releases(at.failureOrdering()),
            "invalid cmpxchg ordering",
            at);
        require(
            (type.isInteger() || type.isPointer()) && type.equals(at.operand(1).type()),
            "cmpxchg operands must have one integer or pointer type",
            at);
      }
      default -> {
        require(isOrdered(ordering), "atomicrmw cannot be unordered", at);
        require(suitsOperation(at), "atomicrmw operand has the wrong type for its operation", at);
      }
    }
  }

  private static boolean suitsOperation(MemoryAccess at) {
    Type type = at.accessType();
    return switch (at.operation()) {
      case XCHG -> !type.isVector();
      case FADD, FSUB, FMAX, FMIN, FMAXIMUM, FMINIMUM -> type.scalar().isFloatingPoint();
      default -> type.isInteger();
    };
  }

  private static boolean isOrdered(AtomicOrdering ordering) {
    return ordering.compareTo(AtomicOrdering.MONOTONIC) >= 0;
  }

  private static boolean releases(AtomicOrdering ordering) {
    return ordering == AtomicOrdering.RELEASE || ordering == AtomicOrdering.ACQ_REL;
  }
}
