package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;

/** {@code icmp} or {@code fcmp}. */
public final class Compare extends Instruction {
  private final Predicate predicate;

  public Compare(IrModule module, Predicate predicate, Value left, Value right) {
    super(
        module,
        predicate.isFloatingPoint() ? Opcode.FCMP : Opcode.ICMP,
        module.types().withScalar(left.type(), module.types().i1()),
        left,
        right);
    this.predicate = predicate;
  }

  public Predicate predicate() {
    return predicate;
  }

  @Override
  Instruction sameOperation(IrModule module, Type type, Value[] operands) {
    return new Compare(module, predicate, operands[0], operands[1]);
  }
}
