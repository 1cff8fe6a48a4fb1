package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;
import java.util.List;

/**
 * A constant built from other constants. Its {@linkplain #kind() kind} says what the operands are:
 *
 * <ul>
 *   <li>{@code AGGREGATE}: the members of a struct, array or vector
 *   <li>{@code SPLAT}: the one value of every lane of a vector
 *   <li>{@code DSO_LOCAL_EQUIVALENT}, {@code NO_CFI}: a global
 *   <li>{@code PTRAUTH}: the pointer, the key and the discriminators
 * </ul>
 */
public sealed class CompoundConstant extends Constant permits ConstantExpr, BlockAddress {
  private final Constant[] operands;
  private final int depth;

  CompoundConstant(IrModule module, ValueKind kind, Type type, Constant[] operands) {
    super(module, kind, type);
    this.operands = operands;
    int deepest = 0;
    for (Constant operand : operands) {
      deepest = Math.max(deepest, operand.depth());
    }
    this.depth = deepest + 1;
    if (depth > Limits.NESTING) {
      throw new IrException("constants nest more than " + Limits.NESTING + " deep");
    }
  }

  @Override
  public final int operandCount() {
    return operands.length;
  }

  @Override
  public final Constant operand(int position) {
    return (Constant) operands[position].current();
  }

  /** A copy of the operands. */
  public final Constant[] operands() {
    Constant[] copy = new Constant[operands.length];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = operand(i);
    }
    return copy;
  }

  @Override
  public final int depth() {
    return depth;
  }

  /** What tells this constant from others of the same kind, type and operands. */
  Object detail() {
    return List.of();
  }
}
