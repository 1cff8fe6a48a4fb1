package dev.jspirv.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A side array by {@link Value#index()} for what only some values have. It is kept in pages, and a
 * page exists only if one of its values has an entry.
 */
public final class ValueMap<T> {
  private static final int PAGE_BITS = 7;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  private @Nullable Object[] @Nullable [] pages = new Object[0][];

  @SuppressWarnings("unchecked") // Only put() stores, and it stores a T.
  public @Nullable T get(Value key) {
    int number = key.index() >>> PAGE_BITS;
    @Nullable Object[] page = number < pages.length ? pages[number] : null;
    return page == null ? null : (T) page[key.index() & (PAGE_SIZE - 1)];
  }

  public void put(Value key, @Nullable T entry) {
    int number = key.index() >>> PAGE_BITS;
    if (number >= pages.length) {
      pages = Arrays.copyOf(pages, 2 * number + 1);
    }
    @Nullable Object[] page = pages[number];
    if (page == null) {
      page = new Object[PAGE_SIZE];
      pages[number] = page;
    }
    page[key.index() & (PAGE_SIZE - 1)] = entry;
  }
}
