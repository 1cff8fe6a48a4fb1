package dev.jspirv.ir.print;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.ir.IrException;
import java.util.Arrays;

/** A growing array of bytes, with LLVM's ways of writing numbers, names and strings. */
final class Text {
  private static final int MAX_LENGTH = Integer.MAX_VALUE - 16;
  private static final int LONGEST_NUMBER = 20;
  private static final String HEX = "0123456789ABCDEF";

  /** Which bytes a name can hold without quotes. */
  private static final boolean[] PLAIN = new boolean[256];

  static {
    for (int c = 0; c < 128; c++) {
      PLAIN[c] = Character.isLetterOrDigit(c) || c == '-' || c == '.' || c == '_';
    }
  }

  private byte[] bytes;
  private int length;

  Text(int capacity) {
    bytes = new byte[capacity];
  }

  int length() {
    return length;
  }

  byte[] copyFrom(int start) {
    return Arrays.copyOfRange(bytes, start, length);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, ISO_8859_1);
  }

  Text add(char c) {
    reserve(1);
    bytes[length++] = (byte) c;
    return this;
  }

  @SuppressWarnings("deprecation") // Each char holds one byte, which is just what it copies.
  Text add(String text) {
    reserve(text.length());
    text.getBytes(0, text.length(), bytes, length);
    length += text.length();
    return this;
  }

  Text add(byte[] text) {
    reserve(text.length);
    System.arraycopy(text, 0, bytes, length, text.length);
    length += text.length;
    return this;
  }

  /** Adds a keyword and a space, unless it is the empty one that stands for a default. */
  Text keyword(String keyword) {
    return keyword.isEmpty() ? this : add(keyword).add(' ');
  }

  /** Adds the comma that goes before each item of a list but the first. */
  Text separate(long position) {
    return position == 0 ? this : comma();
  }

  Text comma() {
    reserve(2);
    bytes[length++] = ',';
    bytes[length++] = ' ';
    return this;
  }

  Text number(long number) {
    if (number < 0 || number > Integer.MAX_VALUE) {
      return add(Long.toString(number));
    }
    reserve(LONGEST_NUMBER);
    int digits = 1;
    for (long bound = 10; bound <= number; bound *= 10) {
      digits++;
    }
    int rest = (int) number;
    for (int at = length + digits - 1; at >= length; at--) {
      int tens = (int) ((rest * 0xCCCCCCCDL) >>> 35);
      bytes[at] = (byte) ('0' + rest - 10 * tens);
      rest = tens;
    }
    length += digits;
    return this;
  }

  Text unsigned(long number) {
    return number < 0 ? add(Long.toUnsignedString(number)) : number(number);
  }

  /** Adds the low {@code digits} hexadecimal digits of a number. */
  Text hexadecimal(long number, int digits) {
    for (int i = digits - 1; i >= 0; i--) {
      add(HEX.charAt((int) (number >>> (4 * i)) & 0xF));
    }
    return this;
  }

  /** Adds the name of a value or type, in quotes if it needs them. */
  Text name(String name) {
    int start = length;
    add(name);
    boolean plain = length > start && (bytes[start] < '0' || bytes[start] > '9');
    for (int at = start; at < length; at++) {
      plain &= PLAIN[bytes[at] & 0xFF];
    }
    if (plain) {
      return this;
    }
    length = start;
    return quoted(name);
  }

  /** Adds {@code !name}, which has escapes in place of quotes. */
  Text metadataName(String name) {
    add('!');
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c == '$' || (PLAIN[c & 0xFF] && (i > 0 || c < '0' || c > '9'))) {
        add(c);
      } else {
        add('\\').hexadecimal(c, 2);
      }
    }
    return this;
  }

  Text quoted(String text) {
    return add('"').escaped(text).add('"');
  }

  Text escaped(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\\') {
        add("\\\\");
      } else if (c >= ' ' && c <= '~' && c != '"') {
        add(c);
      } else {
        add('\\').hexadecimal(c, 2);
      }
    }
    return this;
  }

  /** Adds at least one space, and enough of them to reach a length. */
  Text padTo(int target) {
    int count = Math.max(1, target - length);
    reserve(count);
    Arrays.fill(bytes, length, length + count, (byte) ' ');
    length += count;
    return this;
  }

  private void reserve(int more) {
    if (more > bytes.length - length) {
      grow((long) length + more);
    }
  }

  private void grow(long needed) {
    if (needed > MAX_LENGTH) {
      throw new IrException("the text of the module would exceed 2 GiB");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_LENGTH, Math.max(needed, 2L * bytes.length)));
  }
}
