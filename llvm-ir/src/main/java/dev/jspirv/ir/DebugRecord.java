package dev.jspirv.ir;

import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;

/** A {@code #dbg_} record, which takes effect just before the instruction that holds it. */
public final class DebugRecord {
  /** What a record says, and so what its operands are. */
  public enum Kind {
    /** The value, the variable and the expression. */
    VALUE("value", 3),
    /** The address, the variable and the expression. */
    DECLARE("declare", 3),
    /** As {@link #DECLARE}, with the value in place of its address. */
    DECLARE_VALUE("declare_value", 3),
    /** As {@link #VALUE}, then the assignment's ID, the address and the address's expression. */
    ASSIGN("assign", 6),
    /** The label. */
    LABEL("label", 1);

    private final String keyword;
    private final int operandCount;

    Kind(String keyword, int operandCount) {
      this.keyword = keyword;
      this.operandCount = operandCount;
    }

    /** What follows {@code #dbg_} in a record, and {@code llvm.dbg.} in the older call. */
    public String keyword() {
      return keyword;
    }

    public int operandCount() {
      return operandCount;
    }
  }

  private final Kind kind;
  private final MdNode location;
  private final Metadata[] operands;

  /** The operands are in the order of the text. Their array is the record's from then on. */
  public DebugRecord(Kind kind, MdNode location, Metadata... operands) {
    this.kind = kind;
    this.location = location;
    this.operands = operands;
  }

  public Kind kind() {
    return kind;
  }

  /** The number of operands, among which the location does not count. */
  public int operandCount() {
    return operands.length;
  }

  public Metadata operand(int position) {
    return operands[position].resolved();
  }

  public MdNode location() {
    return location.resolved();
  }
}
