package dev.jspirv.bitcode.stream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Appends numbers of any bit width to 32-bit words, lowest bit first. */
public final class BitWriter {
  private int[] words = new int[1024];
  private int wordCount;
  private long pending;
  private int pendingBits;

  /** Writes a number that fits a width of up to 32 bits. */
  public void fixed(long value, int width) {
    pending |= value << pendingBits;
    pendingBits += width;
    if (pendingBits >= Integer.SIZE) {
      flushWord();
    }
  }

  private void flushWord() {
    if (wordCount == words.length) {
      words = Arrays.copyOf(words, wordCount * 2);
    }
    words[wordCount++] = (int) pending;
    pending >>>= Integer.SIZE;
    pendingBits -= Integer.SIZE;
  }

  /** Writes an unsigned number in chunks of a width. */
  public void vbr(long value, int width) {
    long more = 1L << (width - 1);
    long rest = value;
    while ((rest & -more) != 0) {
      fixed((rest & (more - 1)) | more, width);
      rest >>>= width - 1;
    }
    fixed(rest, width);
  }

  void alignToWord() {
    fixed(0, -pendingBits & (Integer.SIZE - 1));
  }

  int wordCount() {
    return wordCount;
  }

  void setWord(int index, int value) {
    words[index] = value;
  }

  /** Moves the words from {@code start} on to {@code place}, and what was there after them. */
  void moveBack(int start, int place) {
    int[] moved = Arrays.copyOfRange(words, start, wordCount);
    System.arraycopy(words, place, words, place + moved.length, start - place);
    System.arraycopy(moved, 0, words, place, moved.length);
  }

  /** Returns all that was written, padded to whole words. */
  public byte[] toByteArray() {
    alignToWord();
    byte[] bytes = new byte[Math.multiplyExact(wordCount, Integer.BYTES)];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(words, 0, wordCount);
    return bytes;
  }
}
