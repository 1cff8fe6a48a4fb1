package dev.jspirv.parser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/**
 * Gives each distinct word or name a small number, its symbol, so that the rest of the parser looks
 * names up in arrays and a name becomes a {@code String} only once.
 *
 * <p>As the lexer scans a name it computes two numbers: the name's value in base {@link #BASE}
 * (modulo 2^64), and its last eight bytes. Together they determine a name of up to 16 bytes, so
 * finding one reads a single entry and compares no characters.
 */
final class Symbols {
  /** Odd, and above every ASCII code. */
  static final int BASE = 131;

  private static final int LONGEST_EXACT = 16;

  // An entry is three longs: the hash, the tail, and one more than the symbol (0 if it is free).
  private static final int TAIL = 1;
  private static final int SYMBOL = 2;
  private static final int ENTRY = 3;

  /** Marks the tail of a name that has to be compared in full. No ASCII tail has this bit. */
  private static final long INEXACT = Long.MIN_VALUE;

  /** Open addressing with linear probing, at most half full. */
  private long[] entries;

  private int mask;

  /** The parser reads this while the lexer, which may be on another thread, replaces it. */
  private volatile String[] texts;

  /** The bytes of the names that have to be compared in full. */
  private byte[][] spellings;

  private int count;

  Symbols() {
    texts = new String[512];
    spellings = new byte[texts.length][];
    mask = 2 * texts.length - 1;
    entries = new long[(mask + 1) * ENTRY];
  }

  /** A table that starts with the symbols of another. */
  Symbols(Symbols seed) {
    entries = seed.entries.clone();
    mask = seed.mask;
    texts = seed.texts.clone();
    spellings = seed.spellings.clone();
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
    long hash = 0;
    long tail = 0;
    boolean ascii = true;
    for (byte b : bytes) {
      hash = hash * BASE + b;
      tail = tail << Byte.SIZE | b;
      ascii &= b > 0;
    }
    return intern(bytes, 0, bytes.length, hash, ascii ? tail : INEXACT);
  }

  /** The symbol of some bytes, whose hash and tail the caller has computed. */
  int intern(byte[] source, int from, int to, long hash, long lastBytes) {
    long tail = to - from > LONGEST_EXACT ? lastBytes | INEXACT : lastBytes;
    long[] entries = this.entries;
    for (int slot = home(hash); ; slot = (slot + 1) & mask) {
      int at = slot * ENTRY;
      int symbol = (int) entries[at + SYMBOL] - 1;
      if (symbol < 0) {
        return add(source, from, to, hash, tail);
      }
      if (entries[at] == hash
          && entries[at + TAIL] == tail
          && (tail >= 0 || spells(spellings[symbol], source, from, to))) {
        return symbol;
      }
    }
  }

  private static boolean spells(byte[] spelling, byte[] source, int from, int to) {
    return Arrays.equals(spelling, 0, spelling.length, source, from, to);
  }

  private int add(byte[] source, int from, int to, long hash, long tail) {
    if (count == texts.length) {
      grow();
    }
    texts[count] = new String(source, from, to - from, ISO_8859_1);
    if (tail < 0) {
      spellings[count] = Arrays.copyOfRange(source, from, to);
    }
    place(hash, tail, count + 1L);
    return count++;
  }

  private void place(long hash, long tail, long symbol) {
    int slot = home(hash);
    while (entries[slot * ENTRY + SYMBOL] != 0) {
      slot = (slot + 1) & mask;
    }
    entries[slot * ENTRY] = hash;
    entries[slot * ENTRY + TAIL] = tail;
    entries[slot * ENTRY + SYMBOL] = symbol;
  }

  private void grow() {
    long[] old = entries;
    entries = new long[2 * old.length];
    mask = 2 * mask + 1;
    texts = Arrays.copyOf(texts, 2 * count);
    spellings = Arrays.copyOf(spellings, 2 * count);
    for (int at = 0; at < old.length; at += ENTRY) {
      if (old[at + SYMBOL] != 0) {
        place(old[at], old[at + TAIL], old[at + SYMBOL]);
      }
    }
  }

  private int home(long hash) {
    return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 36) & mask;
  }
}
