package dev.jspirv.spirv.binary;

import java.util.Arrays;
import java.util.Objects;

/** A growable list of words, ids or offsets. */
public final class IntList {
  private int[] values;
  private int size;

  public IntList() {
    this(8);
  }

  public IntList(int capacity) {
    values = new int[capacity];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int get(int index) {
    return values[Objects.checkIndex(index, size)];
  }

  public void set(int index, int value) {
    values[Objects.checkIndex(index, size)] = value;
  }

  public void add(int value) {
    if (size == values.length) {
      grow(1);
    }
    values[size++] = value;
  }

  public void add(int[] source, int from, int count) {
    if (count > values.length - size) {
      grow(count);
    }
    System.arraycopy(source, from, values, size, count);
    size += count;
  }

  public int removeLast() {
    return values[--size];
  }

  /** Drops all but the first {@code count} values. */
  public void truncate(int count) {
    size = Math.min(size, count);
  }

  public void clear() {
    size = 0;
  }

  /** The storage itself, which is valid until the list next grows. */
  public int[] array() {
    return values;
  }

  /** A copy with no room to spare. */
  public IntList copy() {
    IntList copy = new IntList(size);
    copy.add(values, 0, size);
    return copy;
  }

  public int[] toArray() {
    return Arrays.copyOf(values, size);
  }

  private void grow(int needed) {
    values = Arrays.copyOf(values, Math.addExact(size, Math.max(needed, size / 2 + 8)));
  }
}
