package dev.jspirv.ir.metadata;

/** What a field of debug information holds, which decides how text and bitcode spell it. */
public enum FieldFormat {
  /** An unsigned number up to {@link FieldSpec#max}. */
  UNSIGNED(false),
  /** A signed 32-bit number. */
  SIGNED(false),
  BOOLEAN(false),
  /** A number that text gives by its name in {@link FieldSpec#names}, if it has one. */
  NAMED(false),
  /** A mask that text gives as names joined by {@code |}; see {@link DebugFlags}. */
  FLAGS(false),
  /** An {@link MdString}, or null for the empty string. */
  STRING(true),
  /** Any metadata, or null. */
  METADATA(true),
  /** A size or offset: an {@link MdInteger} of 64 unsigned bits, other metadata, or null for 0. */
  SIZE(true),
  /** A bound: an {@link MdInteger} of 64 signed bits, other metadata, or null for none. */
  BOUND(true),
  /** A node, which text gives as a signed number N if it is {@code DW_OP_consts, N}. */
  EXPRESSION_BOUND(true),
  /** An {@link MdInteger} of any width. */
  WIDE_INTEGER(true);

  private final boolean operand;

  FieldFormat(boolean operand) {
    this.operand = operand;
  }

  /** Tells whether such a field is among a node's operands, rather than its integers. */
  public boolean isOperand() {
    return operand;
  }
}
