package dev.jspirv.ir.metadata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The uniqued nodes, hashed by content. It can be searched before a node is made.
 *
 * <p>Nothing is ever removed. A node that changes is added again, and its old entry is harmless,
 * because a search compares what the node holds now.
 */
final class NodeSet {
  /** In the order of adding. Scattered stores of references would slow the garbage collector. */
  private final List<MdNode> nodes = new ArrayList<>();

  /** Open addressing. A slot is a hash above one more than a position in {@link #nodes}, or 0. */
  private long[] slots = new long[64];

  static int hash(MdKind kind, @Nullable Metadata[] operands, long[] integers) {
    long hash = kind.code();
    for (Metadata operand : operands) {
      hash = mix(hash, indexOf(operand));
    }
    for (long integer : integers) {
      hash = mix(hash, integer);
    }
    return (int) mix(hash, 0);
  }

  static int hash(long packed, long atomGroup, MdNode scope, @Nullable Metadata inlinedAt) {
    return (int) mix(mix(mix(packed, scope.index()), indexOf(inlinedAt)), atomGroup);
  }

  private static int indexOf(@Nullable Metadata operand) {
    return operand == null ? -1 : operand.index();
  }

  private static long mix(long hash, long value) {
    long product = (hash * 31 + value) * 0x9e3779b97f4a7c15L;
    return product ^ product >>> 32;
  }

  @Nullable MdNode find(int hash, MdKind kind, @Nullable Metadata[] operands, long[] integers) {
    for (int i = probe(hash, hash); i >= 0; i = probe(hash, i + 1)) {
      if (nodeIn(i) instanceof GeneralNode node
          && node.kind() == kind
          && !node.isDistinct()
          && Arrays.equals(node.operands, operands)
          && Arrays.equals(node.integers, integers)) {
        return node;
      }
    }
    return null;
  }

  @Nullable DiLocation find(
      int hash, long packed, long atomGroup, MdNode scope, @Nullable Metadata inlinedAt) {
    for (int i = probe(hash, hash); i >= 0; i = probe(hash, i + 1)) {
      if (nodeIn(i) instanceof DiLocation location
          && location.packed == packed
          && location.atomGroup() == atomGroup
          && location.scope() == scope
          && location.operand(1) == inlinedAt) {
        return location;
      }
    }
    return null;
  }

  /** Returns the node that equals this one, which is added if there is none. */
  MdNode intern(MdNode node) {
    int hash;
    MdNode known;
    if (node instanceof DiLocation at) {
      hash = hash(at.packed, at.atomGroup(), at.scope(), at.operand(1));
      known = find(hash, at.packed, at.atomGroup(), at.scope(), at.operand(1));
    } else {
      GeneralNode general = (GeneralNode) node;
      hash = hash(node.kind(), general.operands, general.integers);
      known = find(hash, node.kind(), general.operands, general.integers);
    }
    if (known != null) {
      return known;
    }
    add(hash, node);
    return node;
  }

  void add(int hash, MdNode node) {
    nodes.add(node);
    if (nodes.size() > slots.length / 4 * 3) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long slot : old) {
        if (slot != 0) {
          place(slot);
        }
      }
    }
    place((long) hash << Integer.SIZE | nodes.size());
  }

  /** The first slot from {@code start} on that holds this hash, or -1 if a free one comes first. */
  private int probe(int hash, int start) {
    int mask = slots.length - 1;
    for (int i = start & mask; slots[i] != 0; i = (i + 1) & mask) {
      if ((int) (slots[i] >>> Integer.SIZE) == hash) {
        return i;
      }
    }
    return -1;
  }

  private MdNode nodeIn(int slot) {
    return nodes.get((int) slots[slot] - 1);
  }

  private void place(long slot) {
    int mask = slots.length - 1;
    int i = (int) (slot >>> Integer.SIZE) & mask;
    while (slots[i] != 0) {
      i = (i + 1) & mask;
    }
    slots[i] = slot;
  }
}
