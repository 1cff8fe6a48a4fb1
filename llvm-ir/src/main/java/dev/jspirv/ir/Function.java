package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function, which iterates over its blocks. Iteration tolerates erasing the current block, and
 * does not visit what is inserted just before or after it. {@link IrModule#addFunction} makes one.
 */
public final class Function extends GlobalObject implements Iterable<BasicBlock> {
  private final FunctionType signature;
  private final List<Argument> arguments;
  private @Nullable BasicBlock first;
  private @Nullable BasicBlock last;
  private @Nullable LocalNames names;
  private int lastSuffix;
  private int callingConvention = CallingConvention.C;
  private AttributeList attributes = AttributeList.EMPTY;
  private @Nullable String garbageCollector;
  private @Nullable Constant personality;
  private @Nullable Constant prefix;
  private @Nullable Constant prologue;

  Function(IrModule module, FunctionType signature, int addressSpace) {
    super(module, ValueKind.FUNCTION, addressSpace);
    this.signature = signature;
    Argument[] made = new Argument[signature.parameterCount()];
    for (int i = 0; i < made.length; i++) {
      made[i] = new Argument(this, i, signature.parameter(i));
    }
    this.arguments = List.of(made);
  }

  public FunctionType signature() {
    return signature;
  }

  @Override
  public Type valueType() {
    return signature;
  }

  public List<Argument> arguments() {
    return arguments;
  }

  @Override
  public boolean isDeclaration() {
    return first == null;
  }

  public boolean isKernel() {
    return callingConvention == CallingConvention.SPIR_KERNEL;
  }

  /** The first block of a definition. */
  public BasicBlock entry() {
    return requireNonNull(first);
  }

  public @Nullable BasicBlock firstBlock() {
    return first;
  }

  public @Nullable BasicBlock lastBlock() {
    return last;
  }

  /** A new block at the end. */
  public BasicBlock addBlock(@Nullable String name) {
    BasicBlock block = new BasicBlock(this);
    append(block);
    nameUniquely(block, name);
    return block;
  }

  public void append(BasicBlock block) {
    insertBefore(null, block);
  }

  /** Places or moves a block before {@code position}, or at the end if that is null. */
  public void insertBefore(@Nullable BasicBlock position, BasicBlock block) {
    if (block.equals(position)) {
      return;
    }
    if (block.inserted) {
      remove(block);
    }
    link(position == null ? last : position.previous, block);
    link(block, position);
    block.inserted = true;
  }

  void remove(BasicBlock block) {
    link(block.previous, block.next);
    block.inserted = false;
  }

  private void link(@Nullable BasicBlock before, @Nullable BasicBlock after) {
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

  /** Gives each block its position as its {@link BasicBlock#number()}, and returns the count. */
  public int numberBlocks() {
    int count = 0;
    for (BasicBlock block = first; block != null; block = block.next) {
      block.number = count++;
    }
    return count;
  }

  /** Moves the body of {@code donor} to this declaration. The caller replaces the arguments. */
  public void takeBody(Function donor) {
    for (BasicBlock block : donor) {
      donor.remove(block);
      block.moveTo(this);
      append(block);
    }
    names = null;
    donor.names = null;
  }

  /** Names an argument, block or instruction, with a suffix if the name is taken, as LLVM does. */
  public void nameUniquely(Value local, @Nullable String name) {
    releaseName(local);
    local.setName(null);
    if (name != null && !name.isEmpty() && !local.type().isVoid()) {
      if (names == null) {
        names = new LocalNames(this);
      }
      local.setName(names.claim(name, local));
    }
  }

  /** Gives an unnamed value the name of one that was just erased, which no other can have. */
  void handOnName(Value heir, @Nullable String name) {
    if (names != null) {
      nameUniquely(heir, name);
    } else if (!heir.type().isVoid()) {
      heir.setName(name);
    }
  }

  /** Frees the table that keeps names unique. It is made again if another name is wanted. */
  public void dropNameTable() {
    names = null;
  }

  /** As in LLVM, one counter serves every name of the function. */
  int nextSuffix() {
    return ++lastSuffix;
  }

  void releaseName(Value local) {
    if (names != null && local.name() != null) {
      names.release(local);
    }
  }

  public int callingConvention() {
    return callingConvention;
  }

  public void setCallingConvention(int callingConvention) {
    this.callingConvention = callingConvention;
  }

  public AttributeList attributes() {
    return attributes;
  }

  public void setAttributes(AttributeList attributes) {
    this.attributes = attributes;
  }

  public @Nullable String garbageCollector() {
    return garbageCollector;
  }

  public void setGarbageCollector(@Nullable String garbageCollector) {
    this.garbageCollector = garbageCollector;
  }

  /** The personality function, for exception handling. */
  public @Nullable Constant personality() {
    return personality == null ? null : (Constant) personality.current();
  }

  public void setPersonality(@Nullable Constant personality) {
    this.personality = personality;
  }

  /** Data placed before the entry point. */
  public @Nullable Constant prefix() {
    return prefix == null ? null : (Constant) prefix.current();
  }

  public void setPrefix(@Nullable Constant prefix) {
    this.prefix = prefix;
  }

  /** Data placed at the entry point. */
  public @Nullable Constant prologue() {
    return prologue == null ? null : (Constant) prologue.current();
  }

  public void setPrologue(@Nullable Constant prologue) {
    this.prologue = prologue;
  }

  @Override
  public Iterator<BasicBlock> iterator() {
    return new Iterator<>() {
      private @Nullable BasicBlock upcoming = first;

      @Override
      public boolean hasNext() {
        return upcoming != null;
      }

      @Override
      public BasicBlock next() {
        BasicBlock current = requireNonNull(upcoming);
        upcoming = current.next;
        return current;
      }
    };
  }
}
