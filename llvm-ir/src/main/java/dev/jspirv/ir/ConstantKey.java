package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The structure of a constant, by which it is interned. */
final class ConstantKey {
  private static final Constant[] NO_OPERANDS = {};

  private final ValueKind kind;
  private final Type type;
  private final Object detail;
  private final Constant[] operands;

  ConstantKey(ValueKind kind, Type type, Object detail) {
    this(kind, type, detail, NO_OPERANDS);
  }

  ConstantKey(ValueKind kind, Type type, Object detail, Constant[] operands) {
    this.kind = kind;
    this.type = type;
    this.detail = detail;
    this.operands = operands;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConstantKey key
        && kind == key.kind
        && type.equals(key.type)
        && detail.equals(key.detail)
        && Arrays.equals(operands, key.operands);
  }

  @Override
  public int hashCode() {
    int hash = (type.index() * 31 + kind.ordinal()) * 31 + detail.hashCode();
    for (Constant operand : operands) {
      hash = hash * 0x9E3779B1 + operand.index();
    }
    return hash;
  }
}
