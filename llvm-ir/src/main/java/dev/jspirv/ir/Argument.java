package dev.jspirv.ir;

import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.Type;

/** A formal parameter of a function. */
public final class Argument extends Value {
  private final Function function;
  private final int position;

  Argument(Function function, int position, Type type) {
    super(function.module(), ValueKind.ARGUMENT, type);
    this.function = function;
    this.position = position;
  }

  public Function function() {
    return function;
  }

  public int position() {
    return position;
  }

  public AttributeSet attributes() {
    return function.attributes().parameter(position);
  }

  @Override
  public int sourceOffset() {
    return function.sourceOffset();
  }
}
