package dev.jspirv.common.mapping;

import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.AtomicOrdering;
import dev.jspirv.spirv.generated.MemorySemantics;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;
import org.jspecify.annotations.Nullable;

/** Gives the instructions, memory semantics and scopes of LLVM's atomic instructions. */
public final class Atomics {
  private Atomics() {}

  /** The instruction for an {@code atomicrmw}, if there is one. */
  public static @Nullable Op instruction(AtomicOperation operation) {
    return switch (operation) {
      case XCHG -> Op.AtomicExchange;
      case ADD -> Op.AtomicIAdd;
      case SUB -> Op.AtomicISub;
      case AND -> Op.AtomicAnd;
      case OR -> Op.AtomicOr;
      case XOR -> Op.AtomicXor;
      case MAX -> Op.AtomicSMax;
      case MIN -> Op.AtomicSMin;
      case UMAX -> Op.AtomicUMax;
      case UMIN -> Op.AtomicUMin;
      case FADD -> Op.AtomicFAddEXT;
      case FMAX -> Op.AtomicFMaxEXT;
      case FMIN -> Op.AtomicFMinEXT;
      default -> null;
    };
  }

  /** The bits of {@link MemorySemantics} that state an ordering. */
  public static int semantics(AtomicOrdering ordering) {
    return switch (ordering) {
      case NOT_ATOMIC, UNORDERED, MONOTONIC -> MemorySemantics.Relaxed;
      case ACQUIRE -> MemorySemantics.Acquire;
      case RELEASE -> MemorySemantics.Release;
      case ACQ_REL -> MemorySemantics.AcquireRelease;
      case SEQ_CST -> MemorySemantics.SequentiallyConsistent;
    };
  }

  /** The scope that LLVM names so. An unknown one is the widest, which is never wrong. */
  public static Scope scope(String syncScope) {
    return switch (syncScope) {
      case "singlethread", "work_item" -> Scope.Invocation;
      case "subgroup" -> Scope.Subgroup;
      case "workgroup" -> Scope.Workgroup;
      case "device" -> Scope.Device;
      default -> Scope.CrossDevice;
    };
  }
}
