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
      int word = words[at];
      boolean hasZeroByte = ((word - 0x01010101) & ~word & 0x80808080) != 0;
      if (hasZeroByte) {
        return at - from + 1;
      }
    }
    return -1;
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
    byte[] bytes = new byte[count * 4];
    int length = 0;
    while (length < bytes.length) {
      byte value = (byte) (words[from + (length >> 2)] >>> (8 * (length & 3)));
      if (value == 0) {
        break;
      }
      bytes[length++] = value;
    }
    return new String(bytes, 0, length, ISO_8859_1);
  }
}
