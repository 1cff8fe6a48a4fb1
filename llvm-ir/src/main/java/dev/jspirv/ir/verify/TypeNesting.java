package dev.jspirv.ir.verify;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;

/** Refuses types that hold themselves or nest too deeply, which named structs make possible. */
final class TypeNesting {
  private static final int IN_PROGRESS = -1;

  private final int[] depths;

  private TypeNesting(TypeTable types) {
    depths = new int[types.count()];
  }

  static void check(TypeTable types) {
    TypeNesting nesting = new TypeNesting(types);
    for (Type type : types.all()) {
      nesting.depthOf(type, Limits.NESTING + 1);
    }
  }

  /** The recursion is bounded by {@code allowed}. */
  private int depthOf(Type type, int allowed) {
    int depth = depths[type.index()];
    if (depth == IN_PROGRESS) {
      throw new IrException("identified structure type '" + type + "' is recursive");
    }
    if (Math.max(depth, 1) > allowed) {
      throw new IrException("types nest more than " + Limits.NESTING + " deep");
    }
    if (depth == 0) {
      depths[type.index()] = IN_PROGRESS;
      if (type.kind() != TypeKind.TYPED_POINTER) {
        for (Type part : type.parts()) {
          depth = Math.max(depth, depthOf(part, allowed - 1));
        }
      }
      depths[type.index()] = ++depth;
    }
    return depth;
  }
}
