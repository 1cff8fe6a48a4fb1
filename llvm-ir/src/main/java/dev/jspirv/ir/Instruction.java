package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction. An opcode that needs more than operands and {@link Flags} has a subclass; {@link
 * Opcode} documents the operands of the rest.
 */
public sealed class Instruction extends Value implements Annotated
    permits Alloca, Call, Compare, GetElementPtr, MemberAccess, MemoryAccess, Phi {
  private final Opcode opcode;
  private Value[] operands;
  private int operandCount;
  private int flags;
  private int sourceOffset = NO_OFFSET;
  private @Nullable MdNode debugLocation;
  private Attachments attachments = Attachments.NONE;

  // These belong to the block, which keeps them consistent.
  @Nullable BasicBlock block;
  @Nullable Instruction previous;
  @Nullable Instruction next;
  @Nullable List<DebugRecord> debugRecords;

  /** An instruction that is in no block yet. The array is the instruction's from then on. */
  public Instruction(IrModule module, Opcode opcode, Type type, Value... operands) {
    super(module, ValueKind.INSTRUCTION, type);
    this.opcode = opcode;
    this.operands = operands;
    this.operandCount = operands.length;
  }

  public final Opcode opcode() {
    return opcode;
  }

  public final int operandCount() {
    return operandCount;
  }

  public final Value operand(int position) {
    return operands[position].current();
  }

  /** A copy of the operands. */
  public final Value[] operands() {
    return operands(0, operandCount);
  }

  /** A copy of the operands in a range. */
  public final Value[] operands(int from, int to) {
    Value[] copy = new Value[to - from];
    for (int i = from; i < to; i++) {
      copy[i - from] = operand(i);
    }
    return copy;
  }

  public final void setOperand(int position, Value value) {
    operands[position] = value;
  }

  /** Replaces all operands. The array is the instruction's from then on. */
  public final void setOperands(Value... operands) {
    this.operands = operands;
    this.operandCount = operands.length;
  }

  /** Adds an operand at the end, in amortised constant time. */
  public final void addOperand(Value value) {
    if (operandCount == operands.length) {
      operands = Arrays.copyOf(operands, Math.max(4, operandCount * 2));
    }
    operands[operandCount++] = value;
  }

  /** A set of {@link Flags}. */
  public final int flags() {
    return flags;
  }

  /** Whether every flag of {@code mask} is set. */
  public final boolean has(int mask) {
    return (flags & mask) == mask;
  }

  public final void setFlags(int flags) {
    this.flags = flags;
  }

  public final boolean isTerminator() {
    return opcode.isTerminator();
  }

  /** How many edges leave this instruction. Two edges may lead to one block. */
  public final int successorCount() {
    return opcode != Opcode.BR ? otherSuccessorCount() : operandCount == 1 ? 1 : 2;
  }

  int otherSuccessorCount() {
    return switch (opcode) {
      case SWITCH -> operandCount / 2;
      case INDIRECT_BR, CLEANUP_RET, CATCH_RET, CATCH_SWITCH -> operandCount - 1;
      default -> 0;
    };
  }

  /** Which operand holds a successor. */
  public final int successorOperand(int successor) {
    int end = this instanceof Call ? operandCount - 1 : operandCount;
    return opcode == Opcode.SWITCH ? 2 * successor + 1 : end - successorCount() + successor;
  }

  public final BasicBlock successor(int successor) {
    return (BasicBlock) operand(successorOperand(successor));
  }

  @Override
  public final int sourceOffset() {
    return sourceOffset;
  }

  public final void setSourceOffset(int sourceOffset) {
    this.sourceOffset = sourceOffset;
  }

  /** The {@code !dbg} location, which is not among the {@link #attachments()}. */
  public final @Nullable MdNode debugLocation() {
    return debugLocation == null ? null : debugLocation.resolved();
  }

  public final void setDebugLocation(@Nullable MdNode debugLocation) {
    this.debugLocation = debugLocation;
  }

  @Override
  public final Attachments attachments() {
    return attachments;
  }

  @Override
  public final void setAttachments(Attachments attachments) {
    this.attachments = attachments;
  }

  /** The debug records that come just before this instruction. */
  public final List<DebugRecord> debugRecords() {
    return debugRecords == null ? List.of() : Collections.unmodifiableList(debugRecords);
  }

  public final boolean hasDebugRecords() {
    return debugRecords != null;
  }

  public final int debugRecordCount() {
    return debugRecords == null ? 0 : debugRecords.size();
  }

  public final DebugRecord debugRecord(int position) {
    return requireNonNull(debugRecords).get(position);
  }

  public final void setDebugRecords(List<DebugRecord> records) {
    debugRecords = records.isEmpty() ? null : new ArrayList<>(records);
  }

  /** Adds a record after the others that come before this instruction. */
  public final void addDebugRecord(DebugRecord debugRecord) {
    if (debugRecords == null) {
      debugRecords = new ArrayList<>(2);
    }
    debugRecords.add(debugRecord);
  }

  public final boolean isInserted() {
    return block != null;
  }

  public final BasicBlock block() {
    return requireNonNull(block);
  }

  public final Function function() {
    return block().function();
  }

  public final @Nullable Instruction previous() {
    return previous;
  }

  public final @Nullable Instruction next() {
    return next;
  }

  /** Names this inserted instruction, with a suffix if the name is taken. Void has no name. */
  public final Instruction named(@Nullable String name) {
    function().nameUniquely(this, name);
    return this;
  }

  /** Deletes this instruction, which must have no uses left but in metadata. */
  public final void erase() {
    function().releaseName(this);
    block().remove(this);
  }

  /** Deletes this instruction and gives its uses to {@code value}. */
  public final void replaceAndErase(Value value) {
    replaceWith(value);
    erase();
  }

  /** As {@link #replaceAndErase}, and an unnamed instruction also inherits the name. */
  public final void supersedeWith(Value value) {
    replaceAndErase(value);
    if (value instanceof Instruction heir && heir.name() == null) {
      heir.function().handOnName(heir, name());
    }
  }

  /** An unnamed, uninserted copy with another type and other operands. */
  public final Instruction copy(IrModule module, Type type, Value... operands) {
    Instruction copy = sameOperation(module, type, operands);
    copy.flags = flags;
    copy.sourceOffset = sourceOffset;
    copy.debugLocation = debugLocation;
    copy.attachments = attachments;
    return copy;
  }

  /** A new instruction that has what this one's class adds to the operands. */
  Instruction sameOperation(IrModule module, Type type, Value[] operands) {
    return new Instruction(module, opcode, type, operands);
  }
}
