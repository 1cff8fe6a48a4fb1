package dev.jspirv.bitcode.stream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Appends numbers of any bit width to 32-bit words, lowest bit first. The words lie in pages, so
 * that growing copies nothing.
 */
public final class BitWriter {
  private static final int PAGE_BYTES = 1 << 15;

  /** The stretches of pages that hold the output, up to {@link #start}. */
  private final List<ByteBuffer> pieces = new ArrayList<>();

  private byte[] page = new byte[PAGE_BYTES];
  private int start;
  private int used;
  private long fullPages;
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
    append((int) pending);
    pending >>>= Integer.SIZE;
    pendingBits -= Integer.SIZE;
  }

  private void append(int word) {
    if (used == PAGE_BYTES) {
      turnPage();
    }
    byte[] bytes = page;
    int at = used;
    bytes[at] = (byte) word;
    bytes[at + 1] = (byte) (word >>> 8);
    bytes[at + 2] = (byte) (word >>> 16);
    bytes[at + 3] = (byte) (word >>> 24);
    used = at + Integer.BYTES;
  }

  private void turnPage() {
    mark();
    page = new byte[PAGE_BYTES];
    start = 0;
    used = 0;
    fullPages++;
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

  /** Writes the bytes of strings from the start of a word on, and zeros up to the next. */
  void bytes(List<String> parts) {
    for (String part : parts) {
      bytes(part);
    }
    used += -used & (Integer.BYTES - 1);
  }

  @SuppressWarnings("deprecation") // Each char holds one byte, and no other call copies in place.
  private void bytes(String text) {
    for (int done = 0, count; done < text.length(); done += count) {
      if (used == PAGE_BYTES) {
        turnPage();
      }
      count = Math.min(text.length() - done, PAGE_BYTES - used);
      text.getBytes(done, done + count, page, used);
      used += count;
    }
  }

  void alignToWord() {
    fixed(0, -pendingBits & (Integer.SIZE - 1));
  }

  /** A word of the output that will say how many words follow it. */
  record Length(byte[] page, int offset, long wordsBefore) {}

  /** Leaves room for a length, at the start of a word. */
  Length reserveLength() {
    append(0);
    return new Length(page, used - Integer.BYTES, wordCount());
  }

  /** Fills in the number of words that were written since. */
  void settle(Length length) {
    int words = Math.toIntExact(wordCount() - length.wordsBefore());
    ByteBuffer.wrap(length.page()).order(ByteOrder.LITTLE_ENDIAN).putInt(length.offset(), words);
  }

  private long wordCount() {
    return (fullPages * PAGE_BYTES + used) / Integer.BYTES;
  }

  /** Names the current place, which must be the start of a word. */
  int mark() {
    pieces.add(ByteBuffer.wrap(page, start, used - start));
    start = used;
    return pieces.size();
  }

  /** Moves what follows one mark to an earlier mark, and what was there after it. */
  void moveBack(int from, int place) {
    int end = mark();
    Collections.rotate(pieces.subList(place, end), end - from);
  }

  /** Returns all that was written, padded to whole words. */
  public Bitstream finish() {
    alignToWord();
    mark();
    return new Bitstream(pieces);
  }
}
