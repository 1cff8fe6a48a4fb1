package dev.jspirv.spirv.write;

import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Op;
import java.util.Arrays;
import java.util.Objects;

/**
 * The words of all instructions, in the order of their making. They lie in pages, so that growing
 * copies nothing. A handle is a page's number above an offset into it, and never 0.
 *
 * <p>An instruction has its binary form: a first word, then the body of result type, result and
 * operands. One whose length the first word cannot hold states 0 there, and fills a page of its
 * own.
 */
final class Arena {
  private static final int PAGE_BITS = 13;
  private static final int PAGE_WORDS = 1 << PAGE_BITS;

  /** A page that is being filled. */
  private static final class Tail {
    int[] page = {};
    int number;
    int used;
  }

  private int[][] pages = new int[16][];

  /** The highest number of a page. Page 0 does not exist. */
  private int last;

  // What is written apart is also kept apart, so that the output is copied in long runs.
  private final Tail names = new Tail();
  private final Tail decorations = new Tail();
  private final Tail others = new Tail();

  int add(Op op, int[] body, int length) {
    Tail tail = op == Op.Name ? names : op == Op.Decorate ? decorations : others;
    if (length >= tail.page.length - tail.used) {
      addPage(tail, Math.max(PAGE_WORDS, length + 1));
    }
    int offset = tail.used;
    int stated = length < SpirvBinary.MAX_WORD_COUNT ? length + 1 : 0;
    tail.page[offset] = SpirvBinary.firstWord(op, stated);
    System.arraycopy(body, 0, tail.page, offset + 1, length);
    tail.used = offset + 1 + length;
    return tail.number << PAGE_BITS | offset;
  }

  private void addPage(Tail tail, int words) {
    if (++last == pages.length) {
      pages = Arrays.copyOf(pages, 2 * last);
    }
    tail.page = new int[words];
    tail.number = last;
    tail.used = 0;
    pages[last] = tail.page;
  }

  /** Whether an instruction starts right after so many words from a handle on. */
  static boolean follows(int handle, int first, int words) {
    return handle == first + words && handle >>> PAGE_BITS == first >>> PAGE_BITS;
  }

  /** The page that holds an instruction. */
  int[] words(int handle) {
    return pages[handle >>> PAGE_BITS];
  }

  /** The offset of the first word in {@link #words}. */
  static int start(int handle) {
    return handle & (PAGE_WORDS - 1);
  }

  /** The offset of the body in {@link #words}. */
  static int body(int handle) {
    return start(handle) + 1;
  }

  Op op(int handle) {
    return Objects.requireNonNull(Op.byValue(words(handle)[start(handle)] & 0xffff));
  }

  /** The number of words in the body. */
  int length(int handle) {
    int[] words = words(handle);
    int stated = words[start(handle)] >>> 16;
    return (stated != 0 ? stated : words.length) - 1;
  }

  int word(int handle, int index) {
    return words(handle)[body(handle) + Objects.checkIndex(index, length(handle))];
  }

  void setWord(int handle, int index, int value) {
    words(handle)[body(handle) + Objects.checkIndex(index, length(handle))] = value;
  }
}
