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

/**
 * Builds an atomic access that devices lack from a loop of compare-exchanges. They have those for
 * 32 and 64 bits only, so a narrower value is exchanged together with the rest of its aligned word.
 */
final class ExchangeLoop {
  private static final int WORD_BYTES = Integer.BYTES;

  private final Code code;
  private final MemoryAccess access;

  /** The integer that has the bits of the accessed value. */
  private final Type field;

  private final Type word;
  private final long alignment;
  private Value pointer;

  /** How many bits of the word lie below the value. */
  private Value offset;

  private ExchangeLoop(Code code, MemoryAccess access) {
    this.code = code;
    this.access = access;
    field = code.types().integer((int) code.module().dataLayout().bits(access.accessType()));
    word = field.bits() < Integer.SIZE ? code.types().i32() : field;
    alignment = field.equals(word) ? access.alignment() : WORD_BYTES;
    pointer = access.pointer();
    offset = code.constant(word, 0);
  }

  /** Whether core SPIR-V has the operation, on integers. */
  static boolean hasInstruction(MemoryAccess access) {
    return switch (access.operation()) {
      case XCHG, ADD, SUB, AND, OR, XOR, MAX, MIN, UMAX, UMIN -> true;
      default -> false;
    };
  }

  static boolean isNeeded(MemoryAccess access) {
    int bits = access.accessType().bits();
    return !hasInstruction(access) || (bits > 0 && bits < Integer.SIZE);
  }

  static void expand(Code code, MemoryAccess access) {
    ExchangeLoop loop = new ExchangeLoop(code, access);
    code.moveBefore(access);
    loop.findWord();
    if (access.opcode() == Opcode.LOAD) {
      access.supersedeWith(loop.valueIn(loop.loadWord(access.ordering())));
    } else {
      loop.exchangeUntilDone();
    }
  }

  /** The type of what a {@code cmpxchg} gives. */
  static Type outcome(Code code, Type value) {
    return code.types().literalStruct(List.of(value, code.types().i1()), false);
  }

  private void findWord() {
    if (!field.equals(word) && access.alignment() < WORD_BYTES) {
      Value bytes = code.and(code.cast(Opcode.PTR_TO_INT, pointer, word), WORD_BYTES - 1);
      pointer = code.advance(code.types().i8(), pointer, code.sub(0, bytes));
      offset = code.mul(bytes, code.constant(word, Byte.SIZE));
    }
  }

  private Value loadWord(AtomicOrdering ordering) {
    MemoryAccess load = code.load(word, pointer, alignment);
    load.setAtomic(ordering, access.syncScope());
    return load;
  }

  private Value valueIn(Value whole) {
    Value bits = code.zeroExtend(code.shift(Opcode.LSHR, whole, offset), field);
    return code.reinterpret(bits, access.accessType());
  }

  private Value withValue(Value whole, Value old, Value value) {
    Value bits = code.reinterpret(value, field);
    if (field.equals(word)) {
      return bits;
    }
    Value change = code.zeroExtend(code.xor(code.reinterpret(old, field), bits), word);
    return code.xor(whole, code.shift(Opcode.SHL, change, offset));
  }

  private void exchangeUntilDone() {
    BasicBlock head = access.block();
    BasicBlock done = code.splitBefore(access, "atomicrmw.end");
    BasicBlock retry = Code.blockAfter(head, "atomicrmw.start");
    Value first = loadWord(AtomicOrdering.MONOTONIC);
    code.br(retry);

    code.moveToEnd(retry);
    Phi expected = code.phi(word);
    Value old = valueIn(expected);
    Value result = old;
    Value desired;
    if (access.opcode() == Opcode.CMPXCHG) {
      Value matches = code.test(Predicate.EQ, old, access.operand(1));
      desired = code.pick(matches, access.value(), old);
      result = code.compose(access.type(), old, matches);
    } else {
      desired = update(access.operation(), old, access.value());
    }
    Value[] outcome = code.members(exchange(expected, withValue(expected, old, desired)), 2);
    code.br(outcome[1], done, retry);
    expected.addIncoming(first, head);
    expected.addIncoming(outcome[0], retry);
    if (access.type().isVoid()) {
      access.erase();
    } else {
      access.replaceAndErase(result);
    }
  }

  private Value exchange(Value expected, Value desired) {
    Value[] operands = {pointer, expected, desired};
    MemoryAccess exchange =
        new MemoryAccess(code.module(), Opcode.CMPXCHG, outcome(code, word), alignment, operands);
    exchange.setAtomic(atLeastMonotonic(access.ordering()), access.syncScope());
    exchange.setFailureOrdering(atLeastMonotonic(access.failureOrdering()));
    exchange.setFlags(access.flags());
    return code.insert(exchange);
  }

  private static AtomicOrdering atLeastMonotonic(AtomicOrdering ordering) {
    return ordering.compareTo(AtomicOrdering.MONOTONIC) < 0 ? AtomicOrdering.MONOTONIC : ordering;
  }

  private Value update(AtomicOperation operation, Value old, Value operand) {
    return switch (operation) {
      case XCHG -> operand;
      case ADD -> code.add(old, operand);
      case SUB -> code.sub(old, operand);
      case AND -> code.and(old, operand);
      case NAND -> code.not(code.and(old, operand));
      case OR -> code.or(old, operand);
      case XOR -> code.xor(old, operand);
      case MAX -> code.extreme(Predicate.SGT, old, operand);
      case MIN -> code.extreme(Predicate.SLT, old, operand);
      case UMAX -> code.extreme(Predicate.UGT, old, operand);
      case UMIN -> code.extreme(Predicate.ULT, old, operand);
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
    };
  }
}
