package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * A builder of integer arithmetic that folds what it can, so that an algorithm written for the
 * general case leaves no trace where a word is known to be zero. Each operation works lane by lane
 * on vectors too, and a {@code long} operand stands for that constant in every lane.
 */
class Code extends IrBuilder {
  Code(IrModule module) {
    super(module);
  }

  Constant constant(Type type, long value) {
    return constants().integerOrSplat(type, value);
  }

  Constant constant(Type type, BigInteger value) {
    return constants().broadcast(type, constants().integer(type.scalar(), value));
  }

  /** The number whose low {@code count} bits are set. */
  Constant lowBits(Type type, int count) {
    return constant(type, BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE));
  }

  Constant bit(Type type, int position) {
    return constant(type, BigInteger.ONE.shiftLeft(position));
  }

  /** An integer of this width, with as many lanes as {@code shape} has. */
  Type integers(Type shape, int bits) {
    return types().withScalar(shape, types().integer(bits));
  }

  /** The width of a lane. */
  static int width(Value value) {
    return value.type().scalar().bits();
  }

  static boolean isZero(Value value) {
    return value instanceof Constant constant && constant.isZero();
  }

  private static boolean isAllOnes(Value value) {
    return value instanceof ConstantInt number && width(number) <= 64 && number.signed() == -1;
  }

  Value add(Value left, Value right) {
    return isZero(left) ? right : isZero(right) ? left : fold(Opcode.ADD, left, right);
  }

  Value add(Value left, long right) {
    return add(left, constant(left.type(), right));
  }

  Value sub(Value left, Value right) {
    return isZero(right) ? left : fold(Opcode.SUB, left, right);
  }

  Value sub(long left, Value right) {
    return sub(constant(right.type(), left), right);
  }

  Value mul(Value left, Value right) {
    return isZero(left) ? left : isZero(right) ? right : fold(Opcode.MUL, left, right);
  }

  Value and(Value left, Value right) {
    if (isZero(left) || isAllOnes(right)) {
      return left;
    }
    return isZero(right) || isAllOnes(left) ? right : fold(Opcode.AND, left, right);
  }

  Value and(Value left, long right) {
    return and(left, constant(left.type(), right));
  }

  Value or(Value left, Value right) {
    return isZero(left) ? right : isZero(right) ? left : fold(Opcode.OR, left, right);
  }

  Value xor(Value left, Value right) {
    return isZero(left) ? right : isZero(right) ? left : fold(Opcode.XOR, left, right);
  }

  Value not(Value value) {
    return xor(value, constant(value.type(), -1));
  }

  Value shift(Opcode opcode, Value value, Value count) {
    return isZero(value) || isZero(count) ? value : fold(opcode, value, count);
  }

  Value shl(Value value, long count) {
    return shift(Opcode.SHL, value, constant(value.type(), count));
  }

  Value lshr(Value value, long count) {
    return shift(Opcode.LSHR, value, constant(value.type(), count));
  }

  Value ashr(Value value, long count) {
    return shift(Opcode.ASHR, value, constant(value.type(), count));
  }

  private Value fold(Opcode opcode, Value left, Value right) {
    if (!(left instanceof ConstantInt a && right instanceof ConstantInt b) || width(left) > 64) {
      return binary(opcode, left, right);
    }
    long result =
        switch (opcode) {
          case ADD -> a.unsigned() + b.unsigned();
          case SUB -> a.unsigned() - b.unsigned();
          case MUL -> a.unsigned() * b.unsigned();
          case AND -> a.unsigned() & b.unsigned();
          case OR -> a.unsigned() | b.unsigned();
          case XOR -> a.unsigned() ^ b.unsigned();
          case SHL -> a.unsigned() << b.unsigned();
          case LSHR -> a.unsigned() >>> b.unsigned();
          case ASHR -> a.signed() >> b.unsigned();
          default -> throw new IllegalArgumentException(opcode.keyword());
        };
    return constant(left.type(), result);
  }

  /** An {@code icmp}. */
  Value test(Predicate predicate, Value left, Value right) {
    if (left instanceof ConstantInt a && right instanceof ConstantInt b) {
      return constants()
          .bool(
              holds(
                  predicate,
                  predicate.isSigned()
                      ? a.signedBig().compareTo(b.signedBig())
                      : a.unsignedBig().compareTo(b.unsignedBig())));
    }
    if (left.equals(right) || (predicate == Predicate.ULT && isZero(right))) {
      return constant(integers(left.type(), 1), holds(predicate, 0) ? 1 : 0);
    }
    return compare(predicate, left, right);
  }

  Value test(Predicate predicate, Value left, long right) {
    return test(predicate, left, constant(left.type(), right));
  }

  /** Whether an integer predicate is true of operands in this order. */
  static boolean holds(Predicate predicate, int order) {
    return switch (predicate) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case ULT, SLT -> order < 0;
      case ULE, SLE -> order <= 0;
      case UGT, SGT -> order > 0;
      case UGE, SGE -> order >= 0;
      default -> throw new IllegalArgumentException(predicate.keyword());
    };
  }

  Value isNegative(Value value) {
    return test(Predicate.SLT, value, 0);
  }

  /** A {@code select}. */
  Value pick(Value condition, Value ifTrue, Value ifFalse) {
    if (isZero(condition)) {
      return ifFalse;
    }
    boolean known = isAllOnes(condition) || ifTrue.equals(ifFalse);
    return known ? ifTrue : select(condition, ifTrue, ifFalse);
  }

  /** Whichever operand the predicate favours: the smaller one for {@code slt}, and so on. */
  Value extreme(Predicate predicate, Value left, Value right) {
    return pick(test(predicate, left, right), left, right);
  }

  Value negateIf(Value condition, Value value) {
    return pick(condition, sub(0, value), value);
  }

  /** Truncates, or extends with zeros. */
  Value zeroExtend(Value value, Type type) {
    return convert(value, type, false);
  }

  /** Truncates, or extends with the sign. */
  Value signExtend(Value value, Type type) {
    return convert(value, type, true);
  }

  /** Truncates or extends, without the casts of booleans that SPIR-V lacks. */
  Value convert(Value value, Type type, boolean signed) {
    if (value.type().equals(type)) {
      return value;
    }
    if (value instanceof ConstantInt number) {
      return constant(type, signed ? number.signedBig() : number.unsignedBig());
    }
    if (width(value) == 1) {
      return pick(value, constant(type, signed ? -1 : 1), constant(type, 0));
    }
    return type.scalar().bits() == 1
        ? test(Predicate.NE, and(value, 1), 0)
        : resize(value, type, signed);
  }

  /** A {@code bitcast}, unless the value has the type already. */
  Value reinterpret(Value value, Type type) {
    return value.type().equals(type) ? value : cast(Opcode.BITCAST, value, type);
  }

  /** The encoding of a number, as an integer. */
  Value bitsOf(Value number) {
    return reinterpret(number, integers(number.type(), width(number)));
  }

  /**
   * Cuts a number out of the little-endian string of bits that equally wide pieces form. Past their
   * end, and in a piece that is undefined, the string is zero.
   */
  Value field(Value[] pieces, int offset, Type type) {
    int width = width(pieces[0]);
    Type integer = integers(type, type.bits());
    Value field = constant(integer, 0);
    for (int i = offset / width; i < pieces.length && i * width < offset + type.bits(); i++) {
      if (!(pieces[i] instanceof Constant constant && constant.isUndefOrPoison())) {
        int start = i * width - offset;
        Value part = zeroExtend(lshr(bitsOf(pieces[i]), Math.max(0, -start)), integer);
        field = or(field, shl(part, Math.max(0, start)));
      }
    }
    return reinterpret(field, type);
  }

  /** The first {@code count} numbers of a type in the string of bits that pieces form. */
  Value[] regroup(Value[] pieces, Type type, int count) {
    Value[] fields = new Value[count];
    for (int i = 0; i < count; i++) {
      fields[i] = field(pieces, i * type.bits(), type);
    }
    return fields;
  }

  /** How many lanes a vector has; 1 for a scalar. */
  int laneCount(Type type) {
    if (type.isVector() && Target.isHuge(type)) {
      throw Target.tooManyLanes(type, block().function());
    }
    return type.isVector() ? (int) type.memberCount() : 1;
  }

  /** One lane of a vector. A scalar stands for itself in every lane. */
  Value lane(Value value, int lane) {
    if (!value.type().isVector()) {
      return value;
    }
    Value known = value instanceof Constant constant ? constants().member(constant, lane) : null;
    return known != null ? known : extractElement(value, constants().i64(lane));
  }

  Value[] lanes(Value value) {
    Value[] lanes = new Value[laneCount(value.type())];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = lane(value, i);
    }
    return lanes;
  }

  /** The vector, array, struct or scalar that consists of these members. */
  Value compose(Type type, Value... members) {
    if (!type.isVector() && !type.isAggregate()) {
      return members[0];
    }
    Value whole = constants().poison(type);
    for (int i = 0; i < members.length; i++) {
      whole =
          type.isVector()
              ? insertElement(whole, members[i], constants().i32(i))
              : insertValue(whole, members[i], i);
    }
    return whole;
  }

  /** The leading members of an array or struct. */
  Value[] members(Value aggregate, int count) {
    Value[] members = new Value[count];
    for (int i = 0; i < count; i++) {
      members[i] = extractValue(aggregate, i);
    }
    return members;
  }

  Value splat(Type type, Value scalar) {
    Value[] lanes = new Value[laneCount(type)];
    Arrays.fill(lanes, scalar);
    return compose(type, lanes);
  }

  /** The address so many elements on. */
  Value advance(Type element, Value pointer, Value count) {
    return isZero(count) ? pointer : getElementPtr(element, 0, pointer, count);
  }

  /** The integer type that indexes from a pointer. */
  Type indexType(Type pointer) {
    int addressSpace = ((PointerType) pointer.scalar()).addressSpace();
    return integers(pointer, module().dataLayout().indexBits(addressSpace));
  }

  /** The alignment that is left at an offset from an aligned address. */
  static long alignmentAt(long alignment, long offset) {
    return Long.lowestOneBit(alignment | offset);
  }

  /** Loads the bytes at an offset in what {@code whole} loads. */
  Value loadPart(MemoryAccess whole, long offset, Type type) {
    return accessPart(whole, offset, type, addressIn(whole, offset));
  }

  /** Stores the bytes at an offset in what {@code whole} stores. */
  void storePart(MemoryAccess whole, long offset, Value value) {
    accessPart(whole, offset, whole.type(), value, addressIn(whole, offset));
  }

  private Value addressIn(MemoryAccess whole, long offset) {
    return advance(
        types().i8(), whole.pointer(), constant(indexType(whole.pointer().type()), offset));
  }

  private Value accessPart(MemoryAccess whole, long offset, Type type, Value... operands) {
    MemoryAccess part = (MemoryAccess) copyOf(whole, type, operands);
    part.setAlignment(alignmentAt(whole.alignment(), offset));
    return part;
  }

  /** Inserts the same operation on other types, without what was promised of the old ones. */
  Instruction copyOf(Instruction original, Type type, Value... operands) {
    Instruction copy = insert(original.copy(module(), type, operands));
    copy.setAttachments(copy.attachments().without("range").without("noundef"));
    return copy;
  }

  /** Room in the frame of the current function. */
  Alloca temporary(Type type, long alignment) {
    Alloca slot = new Alloca(module(), types().pointer(0), type, constants().i32(1), alignment);
    BasicBlock entry = block().function().entry();
    entry.insertBefore(entry.first(), slot);
    return slot;
  }

  /** A new block that follows {@code previous}. */
  static BasicBlock blockAfter(BasicBlock previous, String name) {
    BasicBlock block = new BasicBlock(previous.function());
    previous.function().insertBefore(previous.next(), block);
    previous.function().nameUniquely(block, name);
    return block;
  }

  /**
   * Makes room for control flow before an instruction. Building goes on at the end of the block
   * that held it, and must end with a branch to the returned block, which holds it now.
   */
  BasicBlock splitBefore(Instruction instruction, String name) {
    BasicBlock head = instruction.block();
    BasicBlock rest = head.splitAt(instruction);
    rest.function().nameUniquely(rest, name);
    standFor(instruction);
    moveToEnd(head);
    return rest;
  }
}
