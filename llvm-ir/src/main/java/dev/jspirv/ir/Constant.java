package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;

/** A value that is fixed before the program runs. {@link ConstantTable} makes and interns them. */
public abstract sealed class Constant extends Value
    permits GlobalValue,
        Placeholder,
        ConstantInt,
        ConstantFloat,
        ConstantFill,
        ConstantData,
        CompoundConstant {
  Constant(IrModule module, ValueKind kind, Type type) {
    super(module, kind, type);
  }

  /** Whether every bit of the constant is known to be zero. */
  public boolean isZero() {
    return kind() == ValueKind.ZERO;
  }

  public final boolean isUndefOrPoison() {
    return kind() == ValueKind.UNDEF || kind() == ValueKind.POISON;
  }

  /** How many constants this one is built from. A global's initializer is not among them. */
  public int operandCount() {
    return 0;
  }

  public Constant operand(int position) {
    throw new IndexOutOfBoundsException(position);
  }

  /** How deeply constants nest in this one: 0 if it has no operands. */
  public int depth() {
    return 0;
  }
}
