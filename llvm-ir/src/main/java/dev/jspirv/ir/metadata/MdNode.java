package dev.jspirv.ir.metadata;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tuple, or a node of debug information.
 *
 * <p>Every node is a row of operands and a row of integers; its kind's {@link MdSchema} gives them
 * names. Reading a field that the kind lacks gives null, zero or the empty string, so that code can
 * ask any scope for its {@code FILE} and any type for its {@code NAME}.
 */
public abstract sealed class MdNode extends Metadata permits DiLocation, GeneralNode {
  /** How far a node is on its way into the table. */
  enum State {
    /** A placeholder, or a uniqued node that reaches one and so cannot be interned yet. */
    PENDING,
    /** A pending node whose operands are being resolved. */
    VISITING,
    UNIQUED,
    DISTINCT
  }

  private final MdKind kind;
  State state;
  @Nullable MdNode replacement;

  MdNode(MetadataTable table, MdKind kind, State state) {
    super(table);
    this.kind = kind;
    this.state = state;
  }

  public final MdKind kind() {
    return kind;
  }

  // These three choose by the kind, since the JVM's quick compiler inlines no virtual call.

  public final int operandCount() {
    return kind != MdKind.LOCATION
        ? ((GeneralNode) this).operands.length
        : DiLocation.OPERAND_COUNT;
  }

  /** Returns an operand. They are in LLVM's order, which decides how text numbers nodes. */
  public final @Nullable Metadata operand(int position) {
    return kind != MdKind.LOCATION
        ? ((GeneralNode) this).operands[position]
        : ((DiLocation) this).locationOperand(position);
  }

  /** Returns one of the node's integers by position: for an expression, an element. */
  public final long integerAt(int position) {
    return kind != MdKind.LOCATION
        ? ((GeneralNode) this).integers[position]
        : ((DiLocation) this).locationInteger(position);
  }

  public abstract int integerCount();

  abstract void store(int position, @Nullable Metadata operand);

  public final boolean isDistinct() {
    return state == State.DISTINCT;
  }

  public final boolean is(MdKind kind) {
    return this.kind == kind;
  }

  /**
   * Returns the node that took this one's place, or this one. Whoever kept a node that was made
   * before {@link MetadataTable#resolve} must exchange it for this afterwards.
   */
  @Override
  public final MdNode resolved() {
    MdNode node = this;
    while (node.replacement != null) {
      node = node.replacement;
    }
    return node;
  }

  /** Returns the operands as a new list. */
  public final List<@Nullable Metadata> operands() {
    List<@Nullable Metadata> operands = new ArrayList<>(operandCount());
    for (int i = 0; i < operandCount(); i++) {
      operands.add(operand(i));
    }
    return operands;
  }

  /** Returns the operand at a position if there is one and it is a node. */
  public final @Nullable MdNode nodeAt(int position) {
    return position < operandCount() && operand(position) instanceof MdNode node ? node : null;
  }

  /** Returns the operand at a position if there is one and it is a string. */
  public final @Nullable String stringAt(int position) {
    return position < operandCount() && operand(position) instanceof MdString string
        ? string.value()
        : null;
  }

  /** Tells whether the node has a field, with something other than its default in it. */
  public final boolean has(MdField field) {
    FieldSpec spec = kind().schema().find(field);
    return spec != null && !spec.isDefaultIn(this);
  }

  /** Returns whatever an operand field holds. */
  public final @Nullable Metadata get(MdField field) {
    FieldSpec spec = kind().schema().find(field);
    return spec != null && spec.isOperand() ? operand(spec.position()) : null;
  }

  /** Returns the node in a field, or null if it holds anything else. */
  public final @Nullable MdNode node(MdField field) {
    return get(field) instanceof MdNode node ? node : null;
  }

  /** Returns the string in a field, or the empty string. */
  public final String string(MdField field) {
    return get(field) instanceof MdString string ? string.value() : "";
  }

  /** Returns the number in a field, or 0 if it holds a node or nothing. */
  public final long integer(MdField field) {
    FieldSpec spec = kind().schema().find(field);
    if (spec == null) {
      return 0;
    }
    if (spec.isOperand()) {
      return operand(spec.position()) instanceof MdInteger number ? number.longValue() : 0;
    }
    return integerAt(spec.position());
  }

  public final boolean flag(MdField field) {
    return integer(field) != 0;
  }

  /** Tells whether this is a type whose size or offset is only known when the program runs. */
  public final boolean hasComputedSize() {
    return isComputed(get(MdField.SIZE)) || isComputed(get(MdField.OFFSET));
  }

  private static boolean isComputed(@Nullable Metadata size) {
    return size != null && !(size instanceof MdInteger);
  }

  /** Returns the operands of the tuple in a field, or no operands if there is none. */
  public final List<@Nullable Metadata> list(MdField field) {
    MdNode tuple = node(field);
    return tuple == null ? new ArrayList<>() : tuple.operands();
  }

  @Override
  public final String toString() {
    return "!" + kind() + "#" + index();
  }
}
