package dev.jspirv.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The globals of one sort, in order. Erased ones are swept out when the list is next read. */
final class GlobalList<T extends GlobalValue> {
  private final List<T> members = new ArrayList<>();
  private @Nullable List<T> snapshot;

  void add(T global) {
    members.add(global);
    snapshot = null;
  }

  void invalidate() {
    snapshot = null;
  }

  void reorder(List<T> order) {
    if (order.size() != snapshot().size()) {
      throw new IllegalArgumentException("not a permutation of the globals");
    }
    members.clear();
    members.addAll(order);
    snapshot = null;
  }

  List<T> snapshot() {
    if (snapshot == null) {
      int kept = 0;
      for (int i = 0; i < members.size(); i++) {
        if (!members.get(i).isErased()) {
          members.set(kept++, members.get(i));
        }
      }
      members.subList(kept, members.size()).clear();
      snapshot = List.copyOf(members);
    }
    return snapshot;
  }
}
