package dev.jspirv.parser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/**
 * Gives each distinct word or name a small number, its symbol, so that the rest of the parser looks
 * names up in arrays and a name becomes a {@code String} only once.
 *
 * <p>The lexer computes a name's key as it scans. A short name's key is exact, so finding it
 * compares no characters.
 */
final class Symbols {
  /** Above every ASCII code, which makes the key of a short name its value in this base. */
  static final int KEY_BASE = 131;

  private static final int LONGEST_EXACT = 8;
  private static final long INEXACT = Long.MIN_VALUE;

  // Open addressing with linear probing. A free slot has key 0.
  private long[] keys;
  private int[] symbols;
  private String[] texts;
  private int count;

  Symbols() {
    keys = new long[2048];
    symbols = new int[keys.length];
    texts = new String[keys.length / 2];
  }

  /** A table that starts with the symbols of another. */
  Symbols(Symbols seed) {
    keys = seed.keys.clone();
    symbols = seed.symbols.clone();
    texts = seed.texts.clone();
    count = seed.count;
  }

  int count() {
    return count;
  }

  String text(int symbol) {
    return texts[symbol];
  }

  /** The symbol of any text. */
  int intern(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    long key = 0;
    boolean exact = bytes.length > 0;
    for (byte b : bytes) {
      key = key * KEY_BASE + b;
      exact &= b > 0;
    }
    return intern(bytes, 0, bytes.length, exact ? key : key | INEXACT);
  }

  /** The symbol of some ASCII bytes, whose key the caller has computed with {@link #KEY_BASE}. */
  int intern(byte[] source, int from, int to, long scannedKey) {
    long key = to - from > LONGEST_EXACT ? scannedKey | INEXACT : scannedKey;
    long[] keys = this.keys;
    int mask = keys.length - 1;
    for (int slot = spread(key) & mask; keys[slot] != 0; slot = (slot + 1) & mask) {
      if (keys[slot] == key && (key > 0 || spells(texts[symbols[slot]], source, from, to))) {
        return symbols[slot];
      }
    }
    return add(key, new String(source, from, to - from, ISO_8859_1));
  }

  private static boolean spells(String text, byte[] source, int from, int to) {
    if (text.length() != to - from) {
      return false;
    }
    int difference = 0;
    for (int i = 0; i < text.length(); i++) {
      difference |= text.charAt(i) ^ (source[from + i] & 0xFF);
    }
    return difference == 0;
  }

  private int add(long key, String text) {
    if (count == texts.length) {
      grow();
    }
    texts[count] = text;
    place(key, count);
    return count++;
  }

  private void place(long key, int symbol) {
    int mask = keys.length - 1;
    int slot = spread(key) & mask;
    while (keys[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    keys[slot] = key;
    symbols[slot] = symbol;
  }

  private void grow() {
    long[] oldKeys = keys;
    int[] oldSymbols = symbols;
    keys = new long[2 * oldKeys.length];
    symbols = new int[keys.length];
    texts = Arrays.copyOf(texts, keys.length / 2);
    for (int slot = 0; slot < oldKeys.length; slot++) {
      if (oldKeys[slot] != 0) {
        place(oldKeys[slot], oldSymbols[slot]);
      }
    }
  }

  private static int spread(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> 36);
  }
}
