package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Anything that an instruction can have as an operand. Values are compared by identity. */
public abstract sealed class Value
    permits Instruction, Argument, BasicBlock, InlineAsm, MetadataValue, Constant {
  /** The source offset of what did not come from text. */
  public static final int NO_OFFSET = -1;

  private final ValueKind kind;
  private final Type type;
  private final int index;
  private @Nullable String name;
  private @Nullable Value replacement;

  Value(IrModule module, ValueKind kind, Type type) {
    this.kind = kind;
    this.type = type;
    this.index = module.nextValueIndex();
  }

  public final ValueKind kind() {
    return kind;
  }

  public final Type type() {
    return type;
  }

  /** A number below {@link IrModule#valueCount()} that no other value of the module has. */
  public final int index() {
    return index;
  }

  /** The name without its sigil, or null if the value is numbered. */
  public final @Nullable String name() {
    return name;
  }

  /**
   * Names a local value whose name is known to be free. Otherwise use {@link
   * Function#nameUniquely}, and for a global {@link GlobalValue#rename}.
   */
  public final void setName(@Nullable String name) {
    this.name = name;
  }

  /** Where the value is defined in the source text, or {@link #NO_OFFSET}. */
  public int sourceOffset() {
    return NO_OFFSET;
  }

  /**
   * Makes every use of this value, present and future, a use of {@code other}. That includes uses
   * in {@code other} itself, so a replacement cannot be computed from the value it replaces.
   */
  public final void replaceWith(Value other) {
    Value target = other.current();
    if (!target.equals(this)) {
      replacement = target;
    }
  }

  /** This value, or what has replaced it. */
  public final Value current() {
    return replacement == null ? this : followReplacements();
  }

  private Value followReplacements() {
    Value last = this;
    while (last.replacement != null) {
      last = last.replacement;
    }
    for (Value link = this; link.replacement != null; ) {
      Value next = link.replacement;
      link.replacement = last;
      link = next;
    }
    return last;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** The index, so that hash tables of values iterate in the same order on every run. */
  @Override
  public final int hashCode() {
    return index;
  }
}
