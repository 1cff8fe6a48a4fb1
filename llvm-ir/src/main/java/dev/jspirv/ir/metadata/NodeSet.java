package dev.jspirv.ir.metadata;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The uniqued nodes, hashed by content. It can be searched before a node is made.
 *
 * <p>Nothing is ever removed. A node that changes is added again, and its old entry is harmless,
 * because a search compares what the node holds now.
 */
final class NodeSet {
  private @Nullable MdNode[] nodes = new MdNode[64];
  private int[] hashes = new int[nodes.length];
  private int size;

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
    for (int i = first(hash); nodes[i] != null; i = first(i + 1)) {
      if (hashes[i] == hash
          && nodes[i] instanceof GeneralNode node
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
    for (int i = first(hash); nodes[i] != null; i = first(i + 1)) {
      if (hashes[i] == hash
          && nodes[i] instanceof DiLocation location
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
    if (++size > nodes.length / 2) {
      grow();
    }
    place(hash, node);
  }

  private void place(int hash, MdNode node) {
    int i = first(hash);
    while (nodes[i] != null) {
      i = first(i + 1);
    }
    nodes[i] = node;
    hashes[i] = hash;
  }

  private int first(int hash) {
    return hash & (nodes.length - 1);
  }

  private void grow() {
    @Nullable MdNode[] oldNodes = nodes;
    int[] oldHashes = hashes;
    nodes = new MdNode[oldNodes.length * 2];
    hashes = new int[nodes.length];
    for (int i = 0; i < oldNodes.length; i++) {
      MdNode node = oldNodes[i];
      if (node != null) {
        place(oldHashes[i], node);
      }
    }
  }
}
