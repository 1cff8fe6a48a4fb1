package dev.jspirv.common.builtin.opencl;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Value;

/** Looks at pointer arithmetic alike, whether it is an instruction or a constant expression. */
final class Addresses {
  private Addresses() {}

  /** The base of a {@code getelementptr} with only zero indices, or else the pointer itself. */
  static Value withoutZeroOffset(Value pointer) {
    if (!Operands.is(pointer, Opcode.GET_ELEMENT_PTR)) {
      return pointer;
    }
    for (int i = 1; i < Operands.count(pointer); i++) {
      if (!(Operands.get(pointer, i) instanceof Constant index && index.isZero())) {
        return pointer;
      }
    }
    return Operands.get(pointer, 0);
  }
}
