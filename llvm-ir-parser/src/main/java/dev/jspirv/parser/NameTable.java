package dev.jspirv.parser;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the names of one namespace stand for. A key is the {@link Token#value} of a name. */
final class NameTable<T> {
  private final int denseNumbers;
  private final Map<Integer, T> bySparseNumber = new HashMap<>();
  private @Nullable Object[] bySymbol = new Object[0];
  private @Nullable Object[] byNumber = new Object[0];
  private int[] keys = new int[16];
  private int size;

  /** Numbers may skip, so only those that a source of this length could fill get an array. */
  NameTable(int sourceLength) {
    denseNumbers = sourceLength / 8;
  }

  @SuppressWarnings("unchecked") // Only put() stores, and it stores a T.
  @Nullable T get(int key) {
    if (key >= 0) {
      return key < bySymbol.length ? (T) bySymbol[key] : null;
    }
    if (~key < byNumber.length) {
      return (T) byNumber[~key];
    }
    return ~key < denseNumbers ? null : bySparseNumber.get(key);
  }

  void put(int key, T value) {
    if (get(key) == null) {
      if (size == keys.length) {
        keys = Arrays.copyOf(keys, 2 * size);
      }
      keys[size++] = key;
    }
    if (key >= 0) {
      if (key >= bySymbol.length) {
        bySymbol = Arrays.copyOf(bySymbol, 2 * key + 1);
      }
      bySymbol[key] = value;
    } else if (~key < denseNumbers) {
      if (~key >= byNumber.length) {
        byNumber = Arrays.copyOf(byNumber, Math.min(2 * ~key + 64, denseNumbers));
      }
      byNumber[~key] = value;
    } else {
      bySparseNumber.put(key, value);
    }
  }

  /** Forgets every name, in time proportional to how many there are. */
  void clear() {
    for (int i = 0; i < size; i++) {
      int key = keys[i];
      if (key >= 0) {
        bySymbol[key] = null;
      } else if (~key < denseNumbers) {
        byNumber[~key] = null;
      } else {
        bySparseNumber.remove(key);
      }
    }
    size = 0;
  }
}
