package dev.jspirv.common.builtin;

import dev.jspirv.ir.type.Type;

/** The sorts of type by which a hand-written {@link Builtin} recognises its calls. */
public enum Sort {
  ANY,
  VOID,
  POINTER,
  INTEGER,
  FLOAT,
  /** An integer or a float. */
  NUMBER,
  /** An integer or a vector of them. */
  INTEGERS,
  /** A number or a vector of them. */
  NUMBERS;

  boolean includes(Type type) {
    return switch (this) {
      case ANY -> true;
      case VOID -> type.isVoid();
      case POINTER -> type.isPointer();
      case INTEGER -> type.isInteger();
      case FLOAT -> type.isFloatingPoint();
      case NUMBER -> type.bits() != 0;
      case INTEGERS -> type.scalar().isInteger();
      case NUMBERS -> type.scalar().bits() != 0;
    };
  }
}
