package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;

/** {@code alloca}. Its one operand is the number of elements. */
public final class Alloca extends Instruction {
  private Type allocatedType;
  private long alignment;

  public Alloca(IrModule module, Type pointer, Type allocatedType, Value count, long alignment) {
    super(module, Opcode.ALLOCA, pointer, count);
    this.allocatedType = allocatedType;
    this.alignment = alignment;
    if (isArray()) {
      module.noteArrayAlloca();
    }
  }

  public Type allocatedType() {
    return allocatedType;
  }

  public void setAllocatedType(Type allocatedType) {
    this.allocatedType = allocatedType;
  }

  public Value count() {
    return operand(0);
  }

  /** Whether the count is anything but the constant 1. */
  public boolean isArray() {
    return !(count() instanceof ConstantInt count && count.unsigned() == 1);
  }

  /** The alignment in bytes. */
  public long alignment() {
    return alignment;
  }

  public void setAlignment(long alignment) {
    this.alignment = alignment;
  }

  @Override
  Instruction sameOperation(IrModule module, Type type, Value[] operands) {
    return new Alloca(module, type, allocatedType, operands[0], alignment);
  }
}
