package dev.jspirv.bitcode.stream;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads numbers of any bit width from a stretch of bytes, lowest bit first. */
public final class BitReader {
  private static final char[] CHAR6 = Encoding.CHAR6.toCharArray();

  /** The input as words, padded so that any bit up to the end starts a whole window. */
  private final long[] words;

  private final long end;
  private long position;

  public BitReader(byte[] bytes, int offset, int length) {
    int whole = length / Long.BYTES;
    words = new long[whole + 2];
    ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length).order(ByteOrder.LITTLE_ENDIAN);
    buffer.asLongBuffer().get(words, 0, whole);
    for (int i = whole * Long.BYTES; i < length; i++) {
      words[whole] |= (bytes[offset + i] & 0xffL) << (i % Long.BYTES * Byte.SIZE);
    }
    end = (long) length * Byte.SIZE;
  }

  long position() {
    return position;
  }

  long remaining() {
    return end - position;
  }

  void skip(long bits) {
    position += bits;
    if (position > end) {
      position = end;
      throw truncated();
    }
  }

  void seek(long position) {
    this.position = position;
  }

  void alignToWord() {
    skip(-position & (Integer.SIZE - 1));
  }

  /** Returns the next 64 bits, without taking them. */
  private long window() {
    int index = (int) (position >>> 6);
    int shift = (int) position & 63;
    return words[index] >>> shift | words[index + 1] << 1 << (63 - shift);
  }

  /** Reads a number of up to 32 bits. */
  long fixed(int width) {
    long value = window() & ((1L << width) - 1);
    skip(width);
    return value;
  }

  /** Reads a number in chunks of a width, whose top bit says that another chunk follows. */
  public long vbr(int width) {
    long more = 1L << (width - 1);
    long chunk = fixed(width);
    return chunk < more ? chunk : longVbr(chunk - more, width);
  }

  /**
   * Reads operands by the fields of an abbreviation, from {@code firstField} on. A stride of 0
   * repeats one field, as an array does. Nearly all input passes through this loop, which is why it
   * keeps the position in a local and decodes without calls.
   */
  void read(Abbreviation layout, int firstField, int stride, long[] values, int from, int to) {
    long[] input = words;
    long at = position;
    for (int i = from, field = firstField; i < to && at <= end; i++, field += stride) {
      int kind = layout.kinds[field];
      if (kind == Abbreviation.LITERAL) {
        values[i] = layout.data[field];
        continue;
      }
      int index = (int) (at >>> 6);
      long window = input[index] >>> at | input[index + 1] << 1 << ~at;
      int width = (int) layout.data[field];
      long mask = (1L << width) - 1;
      long value = window & mask;
      int used = width;
      if (kind == Abbreviation.VBR) {
        long payload = mask >>> 1;
        long chunk = value;
        value &= payload;
        for (int shift = width - 1; chunk > payload; shift += width - 1, used += width) {
          if (used + width > Long.SIZE) {
            position = at;
            value = vbr(width);
            used = (int) (position - at);
            break;
          }
          chunk = window >>> used & mask;
          value |= (chunk & payload) << shift;
        }
      } else if (kind == Abbreviation.CHAR6) {
        value = CHAR6[(int) value];
      }
      values[i] = value;
      at += used;
    }
    skip(at - position);
  }

  private long longVbr(long first, int width) {
    long more = 1L << (width - 1);
    long value = first;
    for (int shift = width - 1; shift < Long.SIZE; shift += width - 1) {
      long chunk = fixed(width);
      value |= (chunk & (more - 1)) << shift;
      if (chunk < more) {
        return value;
      }
    }
    throw new MalformedBitcodeException("a number has more than 64 bits");
  }

  static MalformedBitcodeException truncated() {
    return new MalformedBitcodeException("the file ends too early");
  }
}
