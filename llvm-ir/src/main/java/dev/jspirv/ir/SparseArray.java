package dev.jspirv.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A side array for what only some values, nodes or ids have. It is kept in pages, so that growing
 * copies little, and a page exists only if it has an entry.
 */
public final class SparseArray<T> {
  private static final int PAGE_BITS = 7;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  private @Nullable Object[] @Nullable [] pages = new Object[0][];

  @SuppressWarnings("unchecked") // Only put() stores, and it stores a T.
  public @Nullable T get(int index) {
    int number = index >>> PAGE_BITS;
    @Nullable Object[] page = number < pages.length ? pages[number] : null;
    return page == null ? null : (T) page[index & (PAGE_SIZE - 1)];
  }

  public void put(int index, @Nullable T entry) {
    int number = index >>> PAGE_BITS;
    if (number >= pages.length) {
      pages = Arrays.copyOf(pages, 2 * number + 1);
    }
    @Nullable Object[] page = pages[number];
    if (page == null) {
      page = new Object[PAGE_SIZE];
      pages[number] = page;
    }
    page[index & (PAGE_SIZE - 1)] = entry;
  }
}
