package dev.jspirv.bitcode.stream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Appends numbers of any bit width to 32-bit words, lowest bit first. */
public final class BitWriter {
  private int[] words;
  private int wordCount;
  private long pending;
  private int pendingBits;

  /** Takes a guess at the size, which saves growing to it. */
  public BitWriter(int expectedWords) {
    words = new int[Math.max(expectedWords, 64)];
  }

  /** Writes a number that fits a width of up to 32 bits. */
  public void fixed(long value, int width) {
    pending |= value << pendingBits;
    pendingBits += width;
    if (pendingBits >= Integer.SIZE) {
      flushWord();
    }
  }

  private void flushWord() {
    append((int) pending);
    pending >>>= Integer.SIZE;
    pendingBits -= Integer.SIZE;
  }

  private void append(int word) {
    if (wordCount == words.length) {
      words = Arrays.copyOf(words, wordCount + wordCount / 2);
    }
    words[wordCount++] = word;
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

  /**
   * Writes operands by the fields of an abbreviation, from {@code firstField} on. A stride of 0
   * repeats one field, as an array does. Nearly all output passes through this loop, which is why
   * it keeps the pending bits in locals and encodes without calls.
   */
  void write(Abbreviation layout, int firstField, int stride, long[] values, int from, int to) {
    long bits = pending;
    int count = pendingBits;
    for (int i = from, field = firstField; i < to; i++, field += stride) {
      int width = (int) layout.data[field];
      int payloadWidth = layout.kinds[field] == Abbreviation.VBR ? width - 1 : width;
      long more = 1L << payloadWidth;
      long value = values[i];
      do {
        long rest = value >>> payloadWidth;
        bits |= (rest == 0 ? value : (value & (more - 1)) | more) << count;
        count += width;
        if (count >= Integer.SIZE) {
          append((int) bits);
          bits >>>= Integer.SIZE;
          count -= Integer.SIZE;
        }
        value = rest;
      } while (value != 0);
    }
    pending = bits;
    pendingBits = count;
  }

  /** Writes whole words of bytes, from the start of a word on. */
  void bytes(ByteBuffer bytes) {
    int count = bytes.remaining() / Integer.BYTES;
    if (count > words.length - wordCount) {
      words = Arrays.copyOf(words, wordCount + count + words.length / 2);
    }
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words, wordCount, count);
    wordCount += count;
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
