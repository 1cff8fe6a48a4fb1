package dev.jspirv.parser;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The result and parameters of a function type, as they are written. */
class Signature {
  final Type result;
  final List<Type> parameters = new ArrayList<>();
  boolean variadic;

  Signature(Type result) {
    this.result = result;
  }

  final void parameter(Type type, int offset) {
    checkOpen(offset);
    if (type.isVoid()) {
      throw new IrException("argument can not have void type", offset);
    }
    if (type instanceof FunctionType) {
      throw new IrException("invalid type for function argument", offset);
    }
    parameters.add(type);
  }

  final void variadic(int offset) {
    checkOpen(offset);
    variadic = true;
  }

  private void checkOpen(int offset) {
    if (variadic) {
      throw new IrException("expected ')' at end of argument list", offset);
    }
  }
}
