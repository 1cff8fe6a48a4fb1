package dev.jspirv.parser;

import java.util.Arrays;

/** A list of numbers or tokens, such as the names that were used before they were defined. */
final class LongList {
  private long[] items = new long[16];
  private int size;

  void add(long item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  int size() {
    return size;
  }

  long get(int position) {
    return items[position];
  }

  long[] toArray() {
    return Arrays.copyOf(items, size);
  }

  void clear() {
    size = 0;
  }
}
