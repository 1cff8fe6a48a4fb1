package dev.jspirv.writer.legalize;

import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;

/** Moves pointers and vectors atomically as the integers that have their bits. */
final class AtomicIntegers {
  private AtomicIntegers() {}

  /** Whether an access only moves such a value, and computes nothing from it. */
  static boolean areNeeded(MemoryAccess at) {
    return (at.accessType().isPointer() || at.accessType().isVector())
        && ExchangeLoop.hasInstruction(at);
  }

  /** Replaces an atomic access by the same access of an integer of the same size. */
  static void rewrite(Code code, MemoryAccess at) {
    code.moveBefore(at);
    Type type = at.accessType();
    Type integer = code.types().integer((int) code.module().dataLayout().bits(type));
    Value[] operands = at.operands();
    for (int i = 0; i < operands.length; i++) {
      if (i != (at.opcode() == Opcode.STORE ? 1 : 0)) {
        operands[i] = toInteger(code, operands[i], integer);
      }
    }
    at.supersedeWith(
        switch (at.opcode()) {
          case STORE -> code.copyOf(at, at.type(), operands);
          case CMPXCHG -> {
            Value[] pair =
                code.members(code.copyOf(at, ExchangeLoop.outcome(code, integer), operands), 2);
            yield code.compose(at.type(), fromInteger(code, pair[0], type), pair[1]);
          }
          default -> fromInteger(code, code.copyOf(at, integer, operands), type);
        });
  }

  private static Value toInteger(Code code, Value value, Type integer) {
    Type type = value.type();
    return code.reinterpret(
        type.scalar().isPointer()
            ? code.cast(Opcode.PTR_TO_INT, value, addresses(code, type))
            : value,
        integer);
  }

  private static Value fromInteger(Code code, Value integer, Type type) {
    return type.scalar().isPointer()
        ? code.cast(Opcode.INT_TO_PTR, code.reinterpret(integer, addresses(code, type)), type)
        : code.reinterpret(integer, type);
  }

  private static Type addresses(Code code, Type pointers) {
    return code.integers(pointers, (int) code.module().dataLayout().bits(pointers.scalar()));
  }
}
