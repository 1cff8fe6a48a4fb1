package dev.jspirv.ir.metadata;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Visits the nodes that its roots lead to, each once and without recursion. */
public final class NodeWalk {
  private final boolean[] reached;
  private MdNode[] pending = new MdNode[64];
  private int pendingCount;

  /** A walk over the nodes that the table has made so far. */
  public NodeWalk(MetadataTable table) {
    reached = new boolean[table.count()];
  }

  /** Adds a root, and returns whether the walk had not reached it. */
  public boolean add(MdNode node) {
    if (reached[node.index()]) {
      return false;
    }
    reached[node.index()] = true;
    if (pendingCount == pending.length) {
      pending = Arrays.copyOf(pending, 2 * pendingCount);
    }
    pending[pendingCount++] = node;
    return true;
  }

  /** The next node, or null if all that the roots so far lead to were visited. */
  public @Nullable MdNode next() {
    if (pendingCount == 0) {
      return null;
    }
    MdNode node = pending[--pendingCount];
    // Most strings would cost a cache miss, only to show that they are no nodes.
    long strings = node.kind().schema().stringOperands();
    for (int i = 0; i < node.operandCount(); i++, strings >>>= 1) {
      if ((strings & 1) == 0 && node.operand(i) instanceof MdNode operand) {
        add(operand);
      }
    }
    return node;
  }

  /** Adds a root and visits all that it leads to. Returns whether it had been out of reach. */
  public boolean cover(MdNode root) {
    boolean isNew = add(root);
    while (pendingCount > 0) {
      next();
    }
    return isNew;
  }
}
