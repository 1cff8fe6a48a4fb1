package dev.jspirv.spirv.assembly;

import dev.jspirv.spirv.binary.IntList;
import java.util.Arrays;

/**
 * Numbers the names in a text from 1, by their first mention. A name stays a stretch of the text.
 */
final class IdNames {
  private final byte[] text;

  /** For each name in turn, where its first mention starts and ends. */
  private final IntList mentions = new IntList();

  /** Open addressing, at most half full. A slot is a name's hash above its number, or 0. */
  private long[] slots = new long[256];

  IdNames(byte[] text) {
    this.text = text;
  }

  int number(int start, int end) {
    long hash = 0;
    for (int i = start; i < end; i++) {
      hash = (hash + text[i]) * 0x9e3779b97f4a7c15L;
    }
    long key = hash & -1L << Integer.SIZE;
    for (int i = home(key); slots[i] != 0; i = (i + 1) & (slots.length - 1)) {
      int number = (int) slots[i];
      if (slots[i] - number == key && spells(number, start, end)) {
        return number;
      }
    }
    return add(key, start, end);
  }

  private boolean spells(int number, int start, int end) {
    return Arrays.equals(
        text, mentions.get(2 * number - 2), mentions.get(2 * number - 1), text, start, end);
  }

  private int add(long key, int start, int end) {
    mentions.add(start);
    mentions.add(end);
    int number = mentions.size() / 2;
    if (number > slots.length / 2) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long slot : old) {
        if (slot != 0) {
          place(slot);
        }
      }
    }
    place(key + number);
    return number;
  }

  private void place(long slot) {
    int i = home(slot);
    while (slots[i] != 0) {
      i = (i + 1) & (slots.length - 1);
    }
    slots[i] = slot;
  }

  private int home(long slot) {
    return (int) (slot >>> Integer.SIZE) & (slots.length - 1);
  }
}
