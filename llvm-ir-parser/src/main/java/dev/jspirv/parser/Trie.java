package dev.jspirv.parser;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A sequence, as a node of a trie. A module repeats a few sequences of attributes very many times,
 * and each repeat only walks the trie; what a sequence means is worked out once.
 */
abstract class Trie<I, N extends Trie<I, N>> {
  private final @Nullable Trie<I, N> earlier;
  private final @Nullable I last;
  private final Map<I, N> longer = new HashMap<>(2);

  /** A sequence that is empty if the arguments are null. */
  Trie(@Nullable Trie<I, N> earlier, @Nullable I last) {
    this.earlier = earlier;
    this.last = last;
  }

  abstract N newLonger(I item);

  /** What {@link #then} has returned for this item before, if anything. */
  final @Nullable N find(I item) {
    return longer.get(item);
  }

  /** This sequence and one more item. */
  final N then(I item) {
    N node = longer.get(item);
    if (node == null) {
      node = newLonger(item);
      longer.put(item, node);
    }
    return node;
  }

  final List<I> items() {
    List<I> items = new ArrayList<>();
    for (Trie<I, N> node = this; node.earlier != null; node = node.earlier) {
      items.add(requireNonNull(node.last));
    }
    Collections.reverse(items);
    return items;
  }
}
