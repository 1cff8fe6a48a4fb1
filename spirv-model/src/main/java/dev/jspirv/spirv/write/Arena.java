package dev.jspirv.spirv.write;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Op;
import java.util.Objects;

/**
 * The words of all instructions, in the order of their making. A handle is an offset into them, and
 * never 0.
 *
 * <p>A record is the opcode, the length, and the body: result type, result and operands. The length
 * has a word of its own because a long composite is split only when it is written.
 */
final class Arena {
  private static final int BODY = 2;

  private final IntList words;
  private int count;

  Arena(int capacity) {
    words = new IntList(capacity);
    words.add(0);
  }

  int add(Op op, int[] body, int length) {
    count++;
    int handle = words.size();
    words.add(op.value());
    words.add(length);
    words.add(body, 0, length);
    return handle;
  }

  /** The storage, which is valid until the next {@link #add}. */
  int[] words() {
    return words.array();
  }

  /** How many words the instructions have in their binary form. */
  int binarySize() {
    return words.size() - count;
  }

  Op op(int handle) {
    return Objects.requireNonNull(Op.byValue(words.get(handle)));
  }

  /** The offset of the body in {@link #words}. */
  static int body(int handle) {
    return handle + BODY;
  }

  int length(int handle) {
    return words.get(handle + 1);
  }

  int word(int handle, int index) {
    return words.get(handle + BODY + Objects.checkIndex(index, length(handle)));
  }

  void setWord(int handle, int index, int value) {
    words.set(handle + BODY + Objects.checkIndex(index, length(handle)), value);
  }

  /** The index of the result in the body of {@code op}, or -1. */
  static int resultIndex(Op op) {
    return op.facts().hasResultType() ? 1 : op.facts().hasResult() ? 0 : -1;
  }

  /** Appends an instruction in its binary form, with continuations if it is too long for one. */
  void write(int handle, IntList out) {
    int from = body(handle);
    int remaining = length(handle);
    int opcode = words.get(handle);
    while (true) {
      int count = Math.min(remaining, SpirvBinary.MAX_WORD_COUNT - 1);
      out.add((count + 1) << 16 | opcode);
      out.add(words.array(), from, count);
      from += count;
      remaining -= count;
      if (remaining == 0) {
        return;
      }
      opcode = Objects.requireNonNull(SpirvBinary.continuation(op(handle))).value();
    }
  }
}
