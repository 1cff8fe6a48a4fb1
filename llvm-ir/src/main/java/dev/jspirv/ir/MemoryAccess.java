package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;

/** {@code load}, {@code store}, {@code atomicrmw}, {@code cmpxchg} or {@code fence}. */
public final class MemoryAccess extends Instruction {
  /** The synchronization scope that text leaves out. */
  public static final String SYSTEM_SCOPE = "";

  /** What only an atomic access has, kept apart so that plain ones stay small. */
  private record Atomicity(
      AtomicOrdering ordering, AtomicOrdering onFailure, String scope, AtomicOperation operation) {}

  private static final Atomicity PLAIN =
      new Atomicity(
          AtomicOrdering.NOT_ATOMIC, AtomicOrdering.NOT_ATOMIC, SYSTEM_SCOPE, AtomicOperation.XCHG);

  private byte alignmentShift;
  private Atomicity atomicity = PLAIN;

  public MemoryAccess(
      IrModule module, Opcode opcode, Type type, long alignment, Value... operands) {
    super(module, opcode, type, operands);
    setAlignment(alignment);
  }

  public Value pointer() {
    return operand(opcode() == Opcode.STORE ? 1 : 0);
  }

  /** What is stored, combined with memory, or put in place by a {@code cmpxchg}. */
  public Value value() {
    return operand(opcode() == Opcode.STORE ? 0 : operandCount() - 1);
  }

  /** The type that is read or written. */
  public Type accessType() {
    return opcode() == Opcode.LOAD ? type() : value().type();
  }

  /** The alignment in bytes. */
  public long alignment() {
    return 1L << alignmentShift;
  }

  /** Sets the alignment to a power of two. */
  public void setAlignment(long alignment) {
    alignmentShift = (byte) Long.numberOfTrailingZeros(Math.max(1, alignment));
  }

  public boolean isAtomic() {
    return ordering() != AtomicOrdering.NOT_ATOMIC;
  }

  public AtomicOrdering ordering() {
    return atomicity.ordering();
  }

  /** The ordering of a {@code cmpxchg} that fails. */
  public AtomicOrdering failureOrdering() {
    return atomicity.onFailure();
  }

  public String syncScope() {
    return atomicity.scope();
  }

  /** What an {@code atomicrmw} computes. */
  public AtomicOperation operation() {
    return atomicity.operation();
  }

  public void setAtomic(AtomicOrdering ordering, String syncScope) {
    atomicity = new Atomicity(ordering, failureOrdering(), syncScope, operation());
  }

  public void setFailureOrdering(AtomicOrdering onFailure) {
    atomicity = new Atomicity(ordering(), onFailure, syncScope(), operation());
  }

  public void setOperation(AtomicOperation operation) {
    atomicity = new Atomicity(ordering(), failureOrdering(), syncScope(), operation);
  }

  @Override
  Instruction sameOperation(IrModule module, Type type, Value[] operands) {
    MemoryAccess copy = new MemoryAccess(module, opcode(), type, alignment(), operands);
    copy.atomicity = atomicity;
    return copy;
  }
}
