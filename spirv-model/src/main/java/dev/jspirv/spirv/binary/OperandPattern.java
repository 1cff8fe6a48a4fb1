package dev.jspirv.spirv.binary;

import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OperandKinds;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.EnumerantTable;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.grammar.Operand.Form;
import dev.jspirv.spirv.grammar.Operand.Quantifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The operands that an instruction still expects. That depends on the operands so far, since
 * enumerants bring parameters. Decoders and assemblers share it; it is reusable.
 */
public final class OperandPattern {
  private Facts[] frames = new Facts[8];
  private int[] positions = new int[8];
  private int depth;

  /** Expects the operands of {@code facts} and nothing else. */
  public void start(Facts facts) {
    depth = 0;
    push(facts);
  }

  /** Expects the operands of an instruction that is nested in {@code OpSpecConstantOp}. */
  public void nest(Op op) {
    Facts facts = op.facts();
    start(facts);
    positions[0] = (facts.hasResultType() ? 1 : 0) + (facts.hasResult() ? 1 : 0);
  }

  /**
   * Expects the operands of an extended instruction, and returns its row if there is one. Unknown
   * and non-semantic instructions take any number of ids.
   */
  public @Nullable Enumerant nest(@Nullable ExtInstSet set, int number) {
    if (set == null) {
      return null;
    }
    Enumerant row = set.instructions().byValue(number);
    if (row != null && !ExtInstSet.isNonSemantic(set.importName())) {
      start(row.facts());
    }
    return row;
  }

  /** Takes the next operand, or gives null if no more may follow. */
  public @Nullable Operand next() {
    for (; depth > 0; depth--) {
      Facts facts = frames[depth - 1];
      int position = positions[depth - 1];
      if (position == facts.operandCount()) {
        position = groupStart(facts, position);
      }
      if (position < facts.operandCount()) {
        positions[depth - 1] = position + 1;
        return facts.operand(position);
      }
    }
    return null;
  }

  /** Whether the instruction may end here. */
  public boolean isComplete() {
    for (int i = 0; i < depth; i++) {
      Facts facts = frames[i];
      int position = positions[i];
      if (position < facts.operandCount()
          && (facts.operand(position).quantifier() == Quantifier.ONE
              || groupStart(facts, position) < position)) {
        return false;
      }
    }
    return true;
  }

  /** Expects next the parameters that {@code value} gives to a value or mask operand. */
  public void addParameters(Operand operand, int value) {
    EnumerantTable<?> table = OperandKinds.table(operand.kind());
    if (operand.form() == Form.VALUE) {
      pushParameters(table.byValue(value));
      return;
    }
    for (int bits = value; bits != 0; bits ^= Integer.highestOneBit(bits)) {
      pushParameters(table.byValue(Integer.highestOneBit(bits)));
    }
  }

  private void pushParameters(@Nullable Enumerant row) {
    if (row != null && row.facts().operandCount() > 0) {
      push(row.facts());
    }
  }

  private void push(Facts facts) {
    if (depth == frames.length) {
      frames = Arrays.copyOf(frames, depth * 2);
      positions = Arrays.copyOf(positions, depth * 2);
    }
    frames[depth] = facts;
    positions[depth++] = 0;
  }

  /** Steps back from {@code position} over the operands that repeat. */
  private static int groupStart(Facts facts, int position) {
    int start = position;
    while (start > 0 && facts.operand(start - 1).quantifier() == Quantifier.MANY) {
      start--;
    }
    return start;
  }
}
