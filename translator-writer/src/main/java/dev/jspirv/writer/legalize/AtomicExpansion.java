package dev.jspirv.writer.legalize;

import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.AtomicOrdering;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import java.util.List;

/** Builds the atomic operations that SPIR-V lacks from those on integers that it has. */
final class AtomicExpansion {
  private static final int WORD_BITS = 32;

  private AtomicExpansion() {}

  static boolean needsLoop(MemoryAccess at) {
    return at.opcode() == Opcode.ATOMIC_RMW
        && switch (at.operation()) {
          case XCHG, ADD, SUB, AND, OR, XOR, MAX, MIN, UMAX, UMIN -> false;
          default -> true;
        };
  }

  /** Whether an access only moves a pointer or a vector, which SPIR-V does for numbers alone. */
  static boolean needsIntegers(MemoryAccess at) {
    return (at.accessType().isPointer() || at.accessType().isVector()) && !needsLoop(at);
  }

  /** Replaces an atomic access by the same access of an integer of the same size. */
  static void throughIntegers(Code code, MemoryAccess at) {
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
            Value[] pair = code.members(code.copyOf(at, outcome(code, integer), operands), 2);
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

  private static Type outcome(Code code, Type value) {
    return code.types().literalStruct(List.of(value, code.types().i1()), false);
  }

  /**
   * Replaces an {@code atomicrmw} by a loop of compare-exchanges. Devices have those for 32 and 64
   * bits only, so a narrower value is exchanged together with the rest of its aligned word.
   */
  static void asLoop(Code code, MemoryAccess at) {
    BasicBlock head = at.block();
    BasicBlock done = code.splitBefore(at, "atomicrmw.end");
    BasicBlock retry = Code.blockAfter(head, "atomicrmw.start");
    int bits = (int) code.module().dataLayout().bits(at.type());
    Type word = code.types().integer(Math.max(bits, WORD_BITS));
    Value offset = code.constant(word, 0);
    Value pointer = at.pointer();
    if (at.alignment() < WORD_BITS / Byte.SIZE && bits < WORD_BITS) {
      Value bytes = code.and(code.cast(Opcode.PTR_TO_INT, pointer, word), 3);
      pointer = code.advance(code.types().i8(), pointer, code.sub(0, bytes));
      offset = code.shl(bytes, 3);
    }
    long alignment = bits < WORD_BITS ? WORD_BITS / Byte.SIZE : at.alignment();
    MemoryAccess first = code.load(word, pointer, alignment);
    first.setAtomic(AtomicOrdering.MONOTONIC, at.syncScope());
    code.br(retry);

    code.moveToEnd(retry);
    Phi expected = code.phi(word);
    Value oldBits =
        code.zeroExtend(code.shift(Opcode.LSHR, expected, offset), code.types().integer(bits));
    Value old = code.reinterpret(oldBits, at.type());
    Value desired = code.reinterpret(update(code, at.operation(), old, at.value()), oldBits.type());
    if (bits < WORD_BITS) {
      Value change = code.zeroExtend(code.xor(oldBits, desired), word);
      desired = code.xor(expected, code.shift(Opcode.SHL, change, offset));
    }
    Value[] outcome = code.members(exchange(code, at, alignment, pointer, expected, desired), 2);
    code.br(outcome[1], done, retry);
    expected.addIncoming(first, head);
    expected.addIncoming(outcome[0], retry);
    at.replaceAndErase(old);
  }

  private static Value exchange(Code code, MemoryAccess at, long alignment, Value... operands) {
    Type type = outcome(code, operands[1].type());
    MemoryAccess exchange =
        new MemoryAccess(code.module(), Opcode.CMPXCHG, type, alignment, operands);
    exchange.setAtomic(at.ordering(), at.syncScope());
    exchange.setFailureOrdering(AtomicOrdering.MONOTONIC);
    exchange.setFlags(at.flags());
    return code.insert(exchange);
  }

  private static Value update(Code code, AtomicOperation operation, Value old, Value operand) {
    return switch (operation) {
      case NAND -> code.not(code.and(old, operand));
      case FADD -> code.binary(Opcode.FADD, old, operand);
      case FSUB -> code.binary(Opcode.FSUB, old, operand);
      case FMAX -> Intrinsic.MAXNUM.call(code, old, operand);
      case FMIN -> Intrinsic.MINNUM.call(code, old, operand);
      case FMAXIMUM -> Intrinsic.MAXIMUM.call(code, old, operand);
      case FMINIMUM -> Intrinsic.MINIMUM.call(code, old, operand);
      case UINC_WRAP ->
          code.pick(
              code.test(Predicate.UGE, old, operand),
              code.constant(old.type(), 0),
              code.add(old, 1));
      case UDEC_WRAP ->
          code.pick(
              code.or(code.test(Predicate.EQ, old, 0), code.test(Predicate.UGT, old, operand)),
              operand,
              code.add(old, -1));
      case USUB_COND ->
          code.pick(code.test(Predicate.UGE, old, operand), code.sub(old, operand), old);
      case USUB_SAT -> Intrinsic.USUB_SAT.call(code, old, operand);
      default -> throw new IllegalArgumentException(operation.keyword());
    };
  }
}
