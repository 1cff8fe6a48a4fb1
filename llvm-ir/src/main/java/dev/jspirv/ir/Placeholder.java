package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;

/**
 * Stands for a value that is used before it is defined, until {@link #replaceWith} is called. It is
 * a constant so that it can stand for a global inside another constant.
 */
public final class Placeholder extends Constant {
  public Placeholder(IrModule module, Type type) {
    super(module, ValueKind.PLACEHOLDER, type);
  }
}
