package dev.jspirv.spirv.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Packs strings into words: four bytes to a word, lowest first, and at least one zero byte. */
public final class LiteralStrings {
  private LiteralStrings() {}

  public static int wordCount(String text) {
    return text.length() / 4 + 1;
  }

  /** Counts the words of the string at {@code from}, or gives -1 if it runs past {@code end}. */
  public static int wordCount(int[] words, int from, int end) {
    for (int at = from; at < end; at++) {
      if (zeroBytes(words[at]) != 0) {
        return at - from + 1;
      }
    }
    return -1;
  }

  /**
   * Gives 0 if no byte is zero. Otherwise the lowest bit that is set lies in the first such byte.
   */
  private static int zeroBytes(int word) {
    return (word - 0x01010101) & ~word & 0x80808080;
  }

  /**
   * Appends a string.
   *
   * @throws SpirvException if it holds a zero byte, which would cut it short
   */
  public static void encode(String text, IntList words) {
    int word = 0;
    for (int i = 0; i < text.length(); i++) {
      int value = text.charAt(i) & 0xff;
      if (value == 0) {
        throw new SpirvException("a SPIR-V string cannot hold a zero byte");
      }
      word |= value << (8 * (i & 3));
      if ((i & 3) == 3) {
        words.add(word);
        word = 0;
      }
    }
    words.add(word);
  }

  /** Decodes the string that fills {@code count} words. */
  public static String decode(int[] words, int from, int count) {
    return decode(words, from, count, new byte[count * Integer.BYTES]);
  }

  /** As {@link #decode(int[], int, int)}, with room for the words' bytes that it may overwrite. */
  public static String decode(int[] words, int from, int count, byte[] bytes) {
    int length = 0;
    for (int at = from, zeros = 0; zeros == 0 && at < from + count; at++) {
      int word = words[at];
      bytes[length] = (byte) word;
      bytes[length + 1] = (byte) (word >>> 8);
      bytes[length + 2] = (byte) (word >>> 16);
      bytes[length + 3] = (byte) (word >>> 24);
      zeros = zeroBytes(word);
      length += zeros == 0 ? 4 : Integer.numberOfTrailingZeros(zeros) / 8;
    }
    return new String(bytes, 0, length, ISO_8859_1);
  }
}
