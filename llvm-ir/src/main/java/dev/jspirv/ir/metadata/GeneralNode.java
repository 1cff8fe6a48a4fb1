package dev.jspirv.ir.metadata;

import org.jspecify.annotations.Nullable;

/** A node of any kind but a location, which keeps its operands and integers in arrays. */
final class GeneralNode extends MdNode {
  private final MdKind kind;
  final @Nullable Metadata[] operands;
  final long[] integers;

  GeneralNode(
      MetadataTable table,
      State state,
      MdKind kind,
      @Nullable Metadata[] operands,
      long[] integers) {
    super(table, state);
    this.kind = kind;
    this.operands = operands;
    this.integers = integers;
  }

  @Override
  public MdKind kind() {
    return kind;
  }

  @Override
  public int operandCount() {
    return operands.length;
  }

  @Override
  public @Nullable Metadata operand(int position) {
    return operands[position];
  }

  @Override
  public int integerCount() {
    return integers.length;
  }

  @Override
  public long integerAt(int position) {
    return integers[position];
  }

  @Override
  void store(int position, @Nullable Metadata operand) {
    operands[position] = operand;
  }
}
