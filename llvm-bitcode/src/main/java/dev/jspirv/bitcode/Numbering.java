package dev.jspirv.bitcode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers things from 0, in the order in which they are first asked for. */
final class Numbering<T> {
  private final Map<T, Integer> ids = new HashMap<>();
  private final List<T> all = new ArrayList<>();

  int id(T thing) {
    Integer id = ids.get(thing);
    if (id == null) {
      id = all.size();
      ids.put(thing, id);
      all.add(thing);
    }
    return id;
  }

  /** Returns a number counted from 1, or 0 for nothing. */
  int optionalId(@Nullable T thing) {
    return thing == null ? 0 : id(thing) + 1;
  }

  /** Numbers a thing, and tells whether it had no number before. */
  boolean isNew(T thing) {
    int next = all.size();
    return id(thing) == next;
  }

  List<T> all() {
    return all;
  }
}
