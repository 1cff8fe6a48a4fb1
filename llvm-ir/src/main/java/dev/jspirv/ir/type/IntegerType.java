package dev.jspirv.ir.type;

/** An integer of any width, with no sign. */
public final class IntegerType extends Type {
  /** The widest integer that LLVM has. */
  public static final int MAX_BITS = 1 << 23;

  IntegerType(int index, int bits) {
    super(TypeKind.INTEGER, index, bits, null);
  }

  @Override
  public String toString() {
    return "i" + bits();
  }
}
