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

  /** Replaces an atomic access of a pointer by the same access of its address. */
  static void throughIntegers(Code code, MemoryAccess at) {
    code.moveBefore(at);
    Type pointer = at.accessType();
    Type address = code.types().integer((int) code.module().dataLayout().bits(pointer));
    Value[] operands = at.operands();
    for (int i = 0; i < operands.length; i++) {
      if (i != (at.opcode() == Opcode.STORE ? 1 : 0)) {
        operands[i] = code.cast(Opcode.PTR_TO_INT, operands[i], address);
      }
    }
    at.supersedeWith(
        switch (at.opcode()) {
          case STORE -> code.copyOf(at, at.type(), operands);
          case CMPXCHG -> {
            Value[] pair = code.members(code.copyOf(at, outcome(code, address), operands), 2);
            yield code.compose(at.type(), code.cast(Opcode.INT_TO_PTR, pair[0], pointer), pair[1]);
          }
          default -> code.cast(Opcode.INT_TO_PTR, code.copyOf(at, address, operands), pointer);
        });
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
