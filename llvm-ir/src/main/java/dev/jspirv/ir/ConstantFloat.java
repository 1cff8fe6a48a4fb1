package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;

/** A scalar floating-point constant, held as its bits so that no NaN payload is lost. */
public final class ConstantFloat extends Constant {
  private final long bits;
  private final long highBits;

  ConstantFloat(IrModule module, Type type, long bits, long highBits) {
    super(module, ValueKind.FLOAT, type);
    this.bits = bits;
    this.highBits = highBits;
  }

  /** The low 64 bits of the encoding, as a {@code bitcast} to an integer gives them. */
  public long bits() {
    return bits;
  }

  /** The rest of the encoding, for a type of more than 64 bits. */
  public long highBits() {
    return highBits;
  }

  @Override
  public boolean isZero() {
    return (bits | highBits) == 0;
  }
}
