package dev.jspirv.reader.debug;

import dev.jspirv.ir.metadata.MdNode;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/** The nodes that can be reached from those marked so far. */
final class Reach {
  private final BitSet reached = new BitSet();
  private final Deque<MdNode> pending = new ArrayDeque<>();

  /** Marks a node and all that it leads to. Returns whether it had been out of reach. */
  boolean mark(MdNode root) {
    boolean isNew = visit(root);
    while (!pending.isEmpty()) {
      MdNode node = pending.pop();
      for (int i = 0; i < node.operandCount(); i++) {
        if (node.operand(i) instanceof MdNode operand) {
          visit(operand);
        }
      }
    }
    return isNew;
  }

  private boolean visit(MdNode node) {
    if (reached.get(node.index())) {
      return false;
    }
    reached.set(node.index());
    pending.push(node);
    return true;
  }
}
