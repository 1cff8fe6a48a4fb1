package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;

/** A constant that its type and its kind describe in full: zero, undef or poison. */
public final class ConstantFill extends Constant {
  ConstantFill(IrModule module, ValueKind kind, Type type) {
    super(module, kind, type);
  }
}
