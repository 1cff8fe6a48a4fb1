package dev.jspirv.spirv.read;

import dev.jspirv.spirv.binary.LiteralStrings;
import dev.jspirv.spirv.binary.OperandWalker;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.EnumerantTable;
import java.util.Arrays;

/**
 * A view of one instruction, joined with its continuations. Views are made on demand and not kept.
 *
 * <p>Operands are counted in words, from zero, after the result type and the result: the pointer of
 * {@code OpLoad} and of {@code OpStore} is operand 0. Asking for one that is not there throws a
 * located {@link SpirvException}.
 */
public final class SpirvInstruction {
  static final String UNENDED_STRING = "has a string without an end";

  private final int[] words;
  private Op op;
  private int offset;
  private int operands;
  private int end;

  SpirvInstruction(int[] words, int offset, int end) {
    this.words = words;
    moveTo(offset, end);
  }

  private SpirvInstruction(SpirvInstruction outer, Op embedded) {
    words = outer.words;
    op = embedded;
    offset = outer.offset;

    operands = outer.operands + 1;
    end = outer.end;
  }

  void moveTo(int offset, int end) {
    this.op = SpirvBinary.op(words, offset);
    this.offset = offset;
    this.operands = offset + 1 + op.facts().resultWords();
    this.end = end;
  }

  /** The operation inside an {@code OpSpecConstantOp}, with the same offset, type and result. */
  public SpirvInstruction embedded() {
    Op embedded = enumerant(0, Op.TABLE);
    if (!embedded.facts().hasResultType() || embedded.facts().isConstant()) {
      throw error("cannot hold an Op" + embedded);
    }
    return new SpirvInstruction(this, embedded);
  }

  public Op op() {
    return op;
  }

  /** Whether this is of an imported set, which its first operand names. */
  public boolean isExtended() {
    return op == Op.ExtInst || op == Op.ExtInstWithForwardRefsKHR;
  }

  /** The word offset in the module, from which {@link SpirvModule#at} gives this view again. */
  public int offset() {
    return offset;
  }

  /** The id of the result's type, or 0 if there is none. */
  public int resultType() {
    return operands - offset > 2 && offset + 2 < end ? words[offset + 1] : 0;
  }

  /** The id of the result, or 0 if there is none. */
  public int result() {
    int resultWords = Math.min(operands - offset - 1, 2);
    return resultWords > 0 && offset + resultWords < end ? words[offset + resultWords] : 0;
  }

  public int operandCount() {
    return end - operands;
  }

  public int operand(int index) {
    if (index < 0 || index >= end - operands) {
      throw error("has too few operands");
    }
    return words[operands + index];
  }

  /** An optional operand. */
  public int operandOr(int index, int absent) {
    return index < operandCount() ? operand(index) : absent;
  }

  /** Two operands as one number, low word first. */
  public long longOperand(int index) {
    return Integer.toUnsignedLong(operand(index)) | (long) operand(index + 1) << 32;
  }

  /** A copy of the operands from {@code index} on. */
  public int[] operandsFrom(int index) {
    return Arrays.copyOfRange(words, Math.min(operands + index, end), end);
  }

  /** The row of {@code table} that an operand names. */
  public <E extends Enumerant> E enumerant(int index, EnumerantTable<E> table) {
    E row = table.byValue(operand(index));
    if (row == null) {
      throw error(
          "has the unknown " + table.kind() + " " + Integer.toUnsignedString(operand(index)));
    }
    return row;
  }

  public String string(int index) {
    return LiteralStrings.decode(words, operands + index, afterString(index) - index);
  }

  /** The index of the operand that follows the string at {@code index}. */
  public int afterString(int index) {
    int count = LiteralStrings.wordCount(words, operands + index, end);
    if (count < 0) {
      throw error(UNENDED_STRING);
    }
    return index + count;
  }

  /** Starts a walker on this instruction, at its result type. */
  public void walk(OperandWalker walker) {
    walker.start(SpirvBinary.op(words, offset), words, offset + 1, end);
  }

  /** An error at this instruction. The message is a predicate, as in "has too few operands". */
  public SpirvException error(String predicate) {
    return SpirvException.invalidModule(offset, this + " " + predicate);
  }

  int end() {
    return end;
  }

  @Override
  public String toString() {
    return "Op" + op + (result() == 0 ? "" : " %" + Integer.toUnsignedString(result()));
  }
}
