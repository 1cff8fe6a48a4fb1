package dev.jspirv.ir.metadata;

import org.jspecify.annotations.Nullable;

/** A node of any kind but a location, which keeps its operands and integers in arrays. */
final class GeneralNode extends MdNode {
  final @Nullable Metadata[] operands;
  final long[] integers;

  GeneralNode(
      MetadataTable table,
      State state,
      MdKind kind,
      @Nullable Metadata[] operands,
      long[] integers) {
    super(table, kind, state);
    this.operands = operands;
    this.integers = integers;
  }

  @Override
  public int integerCount() {
    return integers.length;
  }

  @Override
  void store(int position, @Nullable Metadata operand) {
    operands[position] = operand;
  }
}
