package dev.jspirv.spirv.read;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Op;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;

/**
 * The words of a module, seen as instructions.
 *
 * <p>A long composite is joined in place, so all other offsets stay those of the file. Its operands
 * move up over the first words of its continuations, zeros fill the words that this frees, and a
 * word count of zero says that its end is kept aside.
 */
final class Instructions {
  private final Map<Integer, Integer> joinedEnds = new HashMap<>();
  private int[] words;

  Instructions(int[] words) {
    this.words = words;
  }

  int word(int offset) {
    return words[offset];
  }

  SpirvInstruction at(int offset) {
    int count = words[offset] >>> 16;
    int end = count == 0 ? joinedEnds.getOrDefault(offset, offset + 1) : offset + count;
    return new SpirvInstruction(words, SpirvBinary.op(words, offset), offset, end);
  }

  /** The opcode at an offset, without the cost of a view. */
  Op op(int offset) {
    return SpirvBinary.op(words, offset);
  }

  /** Operand 0 of an instruction that has no result. */
  int firstOperand(int offset) {
    return words[offset] >>> 16 > 1 ? words[offset + 1] : at(offset).operand(0);
  }

  /** The offset of the instruction after this one, which may be the module's end. */
  int after(SpirvInstruction instruction) {
    int offset = instruction.end();
    while (offset < words.length && words[offset] == 0) {
      offset++;
    }
    return offset;
  }

  /** Checks the extent of an instruction, joins its continuations, and returns the next offset. */
  int frame(Op op, int offset) {
    int end = SpirvBinary.end(words, offset);
    Op continuation = SpirvBinary.continuation(op);
    return continuation != null && isAt(continuation, end) ? join(offset, end, continuation) : end;
  }

  private int join(int offset, int firstEnd, Op continuation) {
    if (joinedEnds.isEmpty()) {
      words = words.clone(); // The caller's array stays as it is.
    }
    int joinedEnd = firstEnd;
    int next = firstEnd;
    while (isAt(continuation, next)) {
      int end = SpirvBinary.end(words, next);
      System.arraycopy(words, next + 1, words, joinedEnd, end - next - 1);
      joinedEnd += end - next - 1;
      next = end;
    }
    Arrays.fill(words, joinedEnd, next, 0);
    words[offset] &= 0xffff;
    joinedEnds.put(offset, joinedEnd);
    return next;
  }

  private boolean isAt(Op op, int offset) {
    return offset < words.length && (words[offset] & 0xffff) == op.value();
  }

  /** The instructions from one offset up to another. */
  Iterable<SpirvInstruction> range(int from, int to) {
    return new Range(from, to);
  }

  /** The instructions at these offsets. A view is made whenever one is asked for. */
  List<SpirvInstruction> listed(IntList offsets) {
    return new AbstractList<>() {
      @Override
      public int size() {
        return offsets.size();
      }

      @Override
      public SpirvInstruction get(int index) {
        return at(offsets.get(Objects.checkIndex(index, offsets.size())));
      }
    };
  }

  private final class Range implements Iterable<SpirvInstruction> {
    private final int from;
    private final int to;

    Range(int from, int to) {
      this.from = from;
      this.to = to;
    }

    @Override
    public Iterator<SpirvInstruction> iterator() {
      return new Iterator<>() {
        private int offset = from;

        @Override
        public boolean hasNext() {
          return offset < to;
        }

        @Override
        public SpirvInstruction next() {
          if (!hasNext()) {
            throw new NoSuchElementException();
          }
          SpirvInstruction instruction = at(offset);
          offset = after(instruction);
          return instruction;
        }
      };
    }
  }
}
