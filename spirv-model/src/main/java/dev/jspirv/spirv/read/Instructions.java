package dev.jspirv.spirv.read;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.LiteralStrings;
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
  /** The word of an {@code OpExtInst} that has the instruction's number in its set. */
  private static final int EXTENDED_NUMBER = 4;

  private final Map<Integer, Integer> joinedEnds = new HashMap<>();
  private int[] words;
  private byte[] scratch = {};

  Instructions(int[] words) {
    this.words = words;
  }

  int size() {
    return words.length;
  }

  int word(int offset) {
    return words[offset];
  }

  SpirvInstruction at(int offset) {
    return new SpirvInstruction(words, offset, end(offset));
  }

  /** The offset after an instruction's last operand. */
  int end(int offset) {
    int count = words[offset] >>> 16;
    return count != 0 ? offset + count : joinedEnd(offset);
  }

  private int joinedEnd(int offset) {
    return joinedEnds.getOrDefault(offset, offset + 1);
  }

  /** The string that follows an id, as in {@code OpName} and {@code OpString}. */
  String stringAfterId(int offset) {
    int from = offset + 2;
    int count = LiteralStrings.wordCount(words, from, end(offset));
    if (count < 0) {
      throw at(offset).error(SpirvInstruction.UNENDED_STRING);
    } else if (count * Integer.BYTES > scratch.length) {
      scratch = new byte[2 * count * Integer.BYTES];
    }
    return LiteralStrings.decode(words, from, count, scratch);
  }

  /** The opcode at an offset, without the cost of a view. */
  Op op(int offset) {
    return SpirvBinary.op(words, offset);
  }

  /** An operand of an instruction that has no result, without the cost of a view. */
  int operand(int offset, int index) {
    return words[offset] >>> 16 > index + 1 ? words[offset + 1 + index] : at(offset).operand(index);
  }

  boolean isExtended(int offset) {
    return isAt(Op.ExtInst, offset) || isAt(Op.ExtInstWithForwardRefsKHR, offset);
  }

  /** The number that an extended instruction has in its set. */
  int extendedNumber(int offset) {
    return words[offset] >>> 16 > EXTENDED_NUMBER
        ? words[offset + EXTENDED_NUMBER]
        : at(offset).operand(1);
  }

  /** The offset of the instruction after the one at an offset, which may be the module's end. */
  int next(int start) {
    int offset = end(start);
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
          offset = Instructions.this.next(offset);
          return instruction;
        }
      };
    }
  }
}
