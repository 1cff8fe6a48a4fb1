package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;

/** {@code phi}. Its operands are a value and a block for each incoming edge. */
public final class Phi extends Instruction {
  public Phi(IrModule module, Type type, Value... operands) {
    super(module, Opcode.PHI, type, operands);
  }

  public int incomingCount() {
    return operandCount() / 2;
  }

  public Value incomingValue(int edge) {
    return operand(2 * edge);
  }

  public BasicBlock incomingBlock(int edge) {
    return (BasicBlock) operand(2 * edge + 1);
  }

  public void setIncomingValue(int edge, Value value) {
    setOperand(2 * edge, value);
  }

  public void setIncomingBlock(int edge, BasicBlock block) {
    setOperand(2 * edge + 1, block);
  }

  public void addIncoming(Value value, BasicBlock block) {
    addOperand(value);
    addOperand(block);
  }

  @Override
  Instruction sameOperation(IrModule module, Type type, Value[] operands) {
    return new Phi(module, type, operands);
  }
}
