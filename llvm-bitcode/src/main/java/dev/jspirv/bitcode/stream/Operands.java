package dev.jspirv.bitcode.stream;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The operands of one record: a buffer to add them to, or a cursor to take them from. */
public final class Operands {
  long[] values;
  int size;
  int position;

  Operands() {
    this(new long[64]);
  }

  private Operands(long[] values) {
    this.values = values;
  }

  public int size() {
    return size;
  }

  public boolean hasNext() {
    return position < size;
  }

  public int remaining() {
    return size - position;
  }

  public long next() {
    if (position >= size) {
      throw tooFew();
    }
    return values[position++];
  }

  /** Returns the next operand without taking it. */
  public long peek() {
    return get(position);
  }

  /** Returns these operands in a buffer that the next record leaves alone. */
  public Operands copy() {
    Operands copy = new Operands(Arrays.copyOf(values, size));
    copy.size = size;
    return copy;
  }

  /** Adds an operand in the middle, where a later version of a record has one more. */
  public void insertZero(int index) {
    add(0);
    System.arraycopy(values, index, values, index + 1, size - 1 - index);
    values[index] = 0;
  }

  /** Takes an operand that older producers do not write. */
  public long nextOr(long absent) {
    return position < size ? values[position++] : absent;
  }

  /** Takes an operand that must be below a bound, and says what it is if it is not. */
  public int nextBelow(int bound, String what) {
    return below(next(), bound, what);
  }

  /** Takes a number whose sign is in its lowest bit. */
  public long nextSigned() {
    long value = next();
    return (value & 1) == 0 ? value >>> 1 : value == 1 ? Long.MIN_VALUE : -(value >>> 1);
  }

  /** Takes a number of a width, in words from the lowest up, and returns it as unsigned. */
  public BigInteger nextWide(long wordCount, int width) {
    byte[] bytes = new byte[below(wordCount, remaining() + 1, "word count") * Long.BYTES];
    for (int end = bytes.length; end > 0; end -= Long.BYTES) {
      long word = nextSigned();
      for (int i = 0; i < Long.BYTES; i++) {
        bytes[end - 1 - i] = (byte) (word >>> (i * Byte.SIZE));
      }
    }
    BigInteger value = new BigInteger(1, bytes);
    return value.bitLength() <= width ? value : value.mod(BigInteger.ONE.shiftLeft(width));
  }

  /** Takes so many operands as the bytes of a string. */
  public String nextString(long length) {
    byte[] bytes = new byte[below(length, remaining() + 1, "string length")];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) values[position++];
    }
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  /** Takes the operands up to a zero as the bytes of a string, and then the zero. */
  public String nextTerminatedString() {
    int end = position;
    while (end < size && values[end] != 0) {
      end++;
    }
    String string = nextString(end - position);
    skip(1);
    return string;
  }

  public String restAsString() {
    return nextString(remaining());
  }

  /** A hash of the string that {@link #restAsString} would take. */
  public int hashOfRest() {
    long hash = 0;
    for (int i = position; i < size; i++) {
      hash = (hash + (byte) values[i]) * 0x9e3779b97f4a7c15L;
    }
    return (int) (hash >>> Integer.SIZE);
  }

  /** Tells whether {@link #restAsString} would take this string. */
  public boolean restIs(String string) {
    if (string.length() != remaining()) {
      return false;
    }
    for (int i = position; i < size; i++) {
      if ((byte) values[i] != (byte) string.charAt(i - position)) {
        return false;
      }
    }
    return true;
  }

  public long[] rest() {
    long[] rest = Arrays.copyOfRange(values, position, size);
    position = size;
    return rest;
  }

  public void skip(int count) {
    if (count > remaining()) {
      throw tooFew();
    }
    position += count;
  }

  /** Returns an operand by its place, wherever the cursor is. */
  public long get(int index) {
    if (index >= size) {
      throw tooFew();
    }
    return values[index];
  }

  /** Returns an operand that older producers do not write. */
  public long getOr(int index, long absent) {
    return index < size ? values[index] : absent;
  }

  /** Checks that an unsigned number from the input is below a bound. */
  public static int below(long value, int bound, String what) {
    if (value < 0 || value >= bound) {
      throw invalid(what, value);
    }
    return (int) value;
  }

  private static MalformedBitcodeException invalid(String what, long value) {
    return new MalformedBitcodeException("invalid " + what + " " + Long.toUnsignedString(value));
  }

  private static MalformedBitcodeException tooFew() {
    return new MalformedBitcodeException("a record has too few operands");
  }

  public Operands add(long value) {
    if (size == values.length) {
      reserve(size + 1);
    }
    values[size++] = value;
    return this;
  }

  public Operands add(boolean value) {
    return add(value ? 1 : 0);
  }

  /** Adds each byte of a string. */
  public Operands add(String bytes) {
    reserve(size + bytes.length());
    for (int i = 0; i < bytes.length(); i++) {
      values[size++] = bytes.charAt(i);
    }
    return this;
  }

  /** Adds a number with its sign in the lowest bit. */
  public Operands addSigned(long value) {
    return add(value >= 0 ? value << 1 : -value << 1 | 1);
  }

  /** Adds the words of a number of a width, as {@link #wordCount} counts them. */
  public Operands addWide(BigInteger value, int width) {
    byte[] bytes = unsigned(value, width).toByteArray();
    int wordCount = wordCount(value, width);
    for (int word = 0; word < wordCount; word++) {
      long bits = 0;
      int last = bytes.length - 1 - word * Long.BYTES;
      for (int i = 0; i < Long.BYTES && i <= last; i++) {
        bits |= (bytes[last - i] & 0xffL) << (i * Byte.SIZE);
      }
      addSigned(bits);
    }
    return this;
  }

  /** Counts the words of a number of a width, up to the highest that is not zero. */
  public static int wordCount(BigInteger value, int width) {
    return Math.max(1, (unsigned(value, width).bitLength() + Long.SIZE - 1) / Long.SIZE);
  }

  private static BigInteger unsigned(BigInteger value, int width) {
    return value.signum() < 0 ? value.add(BigInteger.ONE.shiftLeft(width)) : value;
  }

  /** Sets bits of an operand, after adding zeros until it exists. */
  public void or(int index, long bits) {
    if (size <= index) {
      padTo(index + 1);
    }
    values[index] |= bits;
  }

  private void padTo(int count) {
    reserve(count);
    while (size < count) {
      values[size++] = 0;
    }
  }

  void reserve(int capacity) {
    if (capacity > values.length) {
      values = Arrays.copyOf(values, Math.max(capacity, values.length * 2));
    }
  }
}
