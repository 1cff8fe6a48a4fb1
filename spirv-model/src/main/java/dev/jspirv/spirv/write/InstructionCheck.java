package dev.jspirv.spirv.write;

import dev.jspirv.spirv.binary.OperandWalker;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.GroupOperation;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Operand.Form;
import org.jspecify.annotations.Nullable;

/** Takes each instruction through the gate, and skips the work for a shape it has just seen. */
final class InstructionCheck {
  private static final int SHAPE_BITS = 9;

  private final Gate gate;
  private final OperandWalker walker = new OperandWalker();
  private final boolean[] seen = new boolean[Op.TABLE.size()];

  /**
   * A cache of instructions that were checked and have just one enumerated operand: its word, the
   * opcode and the length.
   */
  private final long[] shapes = new long[1 << SHAPE_BITS];

  InstructionCheck(Gate gate) {
    this.gate = gate;
  }

  void check(Op op, int[] words, int from, int count) {
    if (!seen[op.ordinal()]) {
      seen[op.ordinal()] = true;
      gate.require(op);
    }
    if (count >= SpirvBinary.MAX_WORD_COUNT) {
      checkLong(op, count);
    }
    int index = op.facts().firstEnumerated();
    if (index < 0 || index >= count) {
      return;
    }
    long shape =
        (long) (count << 16 | op.value()) << 32 | Integer.toUnsignedLong(words[from + index]);
    int slot = (int) ((shape * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SHAPE_BITS));
    if (shapes[slot] != shape && checkOperands(op, words, from, count) == index) {
      shapes[slot] = shape;
    }
  }

  private void checkLong(Op op, int count) {
    Op continuation = SpirvBinary.continuation(op);
    if (continuation == null) {
      throw new SpirvException(
          "InvalidWordCount: Can't encode instruction with word count greater than 65535:\n"
              + ("Op" + op + " needs " + (count + 1) + " words"));
    }
    gate.require(continuation);
  }

  /** Returns the index of the last word that is an enumerated operand. */
  private int checkOperands(Op op, int[] words, int from, int count) {
    int last = -1;
    walker.start(op, words, from, from + count);
    while (walker.next()) {
      Form form = walker.form();
      if (form == Form.MASK) {
        for (int bits = walker.word(); bits != 0; bits &= bits - 1) {
          require(op, walker.table().byValue(Integer.lowestOneBit(bits)));
        }
      } else if (form == Form.VALUE || form == Form.OPCODE) {
        require(op, walker.enumerant());
      } else {
        continue;
      }
      last = walker.position() - from;
    }
    return last;
  }

  /** Numbers that the grammar lacks pass, since front ends use them to reach their own drivers. */
  private void require(Op op, @Nullable Enumerant row) {
    if (row == null) {
      return;
    }
    gate.require(row);
    // The grammar offers these instructions three capabilities, but the operation picks one.
    if (row instanceof GroupOperation
        && row.value() <= GroupOperation.ExclusiveScan.value()
        && op.facts().capabilities().contains(Capability.GroupNonUniformArithmetic.value())) {
      gate.require(Capability.GroupNonUniformArithmetic);
    }
  }
}
