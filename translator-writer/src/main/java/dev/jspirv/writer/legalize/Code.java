package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import java.util.Arrays;

/** The builder that expansions use: it adds lanes, strings of bits, memory and blocks. */
final class Code extends FoldingBuilder {
  final MovedEdges movedEdges = new MovedEdges();

  Code(IrModule module) {
    super(module);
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
   * that held it, and must end with a branch to the returned block, which holds it now. Phis wait
   * for {@link #movedEdges}.
   */
  BasicBlock splitBefore(Instruction instruction, String name) {
    BasicBlock head = instruction.block();
    BasicBlock rest = head.splitLeavingPhis(instruction);
    Instruction branch = rest.terminator();
    for (int i = 0; i < branch.successorCount(); i++) {
      movedEdges.add(branch.successor(i), head, rest);
    }
    rest.function().nameUniquely(rest, name);
    standFor(instruction);
    moveToEnd(head);
    return rest;
  }
}
