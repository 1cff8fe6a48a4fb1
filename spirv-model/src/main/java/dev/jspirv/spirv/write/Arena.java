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

  private int[][] pages = new int[16][];

  /** The number of the page that is being filled. Page 0 does not exist. */
  private int last;

  private int[] page = {};
  private int used;
  private int count;

  int add(Op op, int[] body, int length) {
    if (length >= page.length - used) {
      addPage(Math.max(PAGE_WORDS, length + 1));
    }
    int offset = used;
    page[offset] = SpirvBinary.firstWord(op, length < SpirvBinary.MAX_WORD_COUNT ? length + 1 : 0);
    System.arraycopy(body, 0, page, offset + 1, length);
    used = offset + 1 + length;
    count++;
    return last << PAGE_BITS | offset;
  }

  private void addPage(int words) {
    if (++last == pages.length) {
      pages = Arrays.copyOf(pages, 2 * last);
    }
    page = new int[words];
    pages[last] = page;
    used = 0;
  }

  /** How many instructions there are. */
  int count() {
    return count;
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
