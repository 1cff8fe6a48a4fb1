package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A straight run of instructions. Iteration tolerates erasing the current instruction, and does not
 * visit what is inserted just before or after it.
 */
public final class BasicBlock extends Value implements Iterable<Instruction> {
  private Function function;
  private @Nullable Instruction first;
  private @Nullable Instruction last;

  /** Records with no instruction after them yet. The next one appended takes them. */
  private @Nullable List<DebugRecord> trailingRecords;

  // These belong to the function, which keeps them consistent.
  @Nullable BasicBlock previous;
  @Nullable BasicBlock next;
  boolean inserted;
  int number;

  /** A block that can be branched to at once, and is placed later by {@link Function#append}. */
  public BasicBlock(Function function) {
    super(function.module(), ValueKind.BLOCK, function.module().types().label());
    this.function = function;
  }

  public Function function() {
    return function;
  }

  void moveTo(Function function) {
    this.function = function;
  }

  public boolean isInserted() {
    return inserted;
  }

  /** The block's position as of the last {@link Function#numberBlocks()}. */
  public int number() {
    return number;
  }

  public @Nullable BasicBlock previous() {
    return previous;
  }

  public @Nullable BasicBlock next() {
    return next;
  }

  public @Nullable Instruction first() {
    return first;
  }

  public @Nullable Instruction last() {
    return last;
  }

  public boolean isTerminated() {
    return last != null && last.isTerminator();
  }

  /** The last instruction of a complete block. */
  public Instruction terminator() {
    return requireNonNull(last);
  }

  /** The first instruction of a complete block that is not a phi. */
  public Instruction firstNonPhi() {
    Instruction instruction = first;
    while (instruction instanceof Phi) {
      instruction = instruction.next;
    }
    return requireNonNull(instruction);
  }

  @Override
  public int sourceOffset() {
    return first != null ? first.sourceOffset() : function.sourceOffset();
  }

  public void append(Instruction instruction) {
    insertBefore(null, instruction);
  }

  /** Adds a debug record before the instruction that is appended next. */
  public void append(DebugRecord debugRecord) {
    if (trailingRecords == null) {
      trailingRecords = new ArrayList<>(2);
    }
    trailingRecords.add(debugRecord);
  }

  /** Inserts before {@code position} and its debug records, or at the end if it is null. */
  public void insertBefore(@Nullable Instruction position, Instruction instruction) {
    instruction.block = this;
    link(position == null ? last : position.previous, instruction);
    link(instruction, position);
    if (position == null && trailingRecords != null) {
      instruction.debugRecords = concatenate(trailingRecords, instruction.debugRecords);
      trailingRecords = null;
    }
  }

  /** Takes an instruction out, to be inserted elsewhere. Its debug records stay in place. */
  public void remove(Instruction instruction) {
    Instruction following = instruction.next;
    link(instruction.previous, following);
    List<DebugRecord> records = instruction.debugRecords;
    if (records != null && following != null) {
      following.debugRecords = concatenate(records, following.debugRecords);
    } else if (records != null) {
      trailingRecords = concatenate(records, trailingRecords);
    }
    instruction.block = null;
    instruction.previous = null;
    instruction.next = null;
    instruction.debugRecords = null;
  }

  private void link(@Nullable Instruction before, @Nullable Instruction after) {
    if (before == null) {
      first = after;
    } else {
      before.next = after;
    }
    if (after == null) {
      last = before;
    } else {
      after.previous = before;
    }
  }

  private static List<DebugRecord> concatenate(
      List<DebugRecord> earlier, @Nullable List<DebugRecord> later) {
    if (later != null) {
      earlier.addAll(later);
    }
    return earlier;
  }

  /**
   * Moves {@code position} and all after it to a new block that follows this one, and leaves this
   * one without a terminator. It takes time in proportion to what moves, so split a block at
   * several places from the last to the first.
   */
  public BasicBlock splitAt(Instruction position) {
    BasicBlock tail = splitLeavingPhis(position);
    Instruction terminator = tail.terminator();
    for (int i = 0; i < terminator.successorCount(); i++) {
      terminator.successor(i).replacePredecessor(this, tail);
    }
    return tail;
  }

  /** As {@link #splitAt}, for a caller that splits many blocks and then mends all phis at once. */
  public BasicBlock splitLeavingPhis(Instruction position) {
    BasicBlock tail = new BasicBlock(function);
    function.insertBefore(next, tail);
    tail.last = last;
    link(position.previous, null);
    tail.link(null, position);
    for (Instruction moved = position; moved != null; moved = moved.next) {
      moved.block = tail;
    }
    return tail;
  }

  /** Makes this block's phis take from {@code to} what they took from {@code from}. */
  private void replacePredecessor(BasicBlock from, BasicBlock to) {
    for (Instruction at = first; at instanceof Phi phi; at = phi.next) {
      for (int edge = 0; edge < phi.incomingCount(); edge++) {
        if (phi.incomingBlock(edge).equals(from)) {
          phi.setIncomingBlock(edge, to);
        }
      }
    }
  }

  /** Deletes this block and its instructions. */
  public void erase() {
    for (Instruction instruction : this) {
      instruction.debugRecords = null;
      instruction.erase();
    }
    function.releaseName(this);
    function.remove(this);
  }

  @Override
  public Iterator<Instruction> iterator() {
    return new Iterator<>() {
      private @Nullable Instruction upcoming = first;

      @Override
      public boolean hasNext() {
        return upcoming != null;
      }

      @Override
      public Instruction next() {
        Instruction current = requireNonNull(upcoming);
        upcoming = current.next;
        return current;
      }
    };
  }
}
