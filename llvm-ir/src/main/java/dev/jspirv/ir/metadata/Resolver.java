package dev.jspirv.ir.metadata;

import dev.jspirv.ir.metadata.MdNode.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Interns the nodes that waited for forward references. Operands go first, since whether two nodes
 * are equal depends on whether their operands were merged. The walk keeps its own stack, as chains
 * of metadata can be as long as the input.
 */
final class Resolver {
  private final NodeSet uniqued;

  private final List<MdNode> pending = new ArrayList<>();

  /** Distinct nodes and those that close a cycle, whose operands may yet be merged. */
  private final List<MdNode> unsettled = new ArrayList<>();

  private final BitSet onCycles = new BitSet();
  private MdNode[] path = new MdNode[16];
  private int[] nextOperand = new int[path.length];
  private int depth;

  Resolver(NodeSet uniqued) {
    this.uniqued = uniqued;
  }

  /** Takes a node that has an operand which may yet be replaced. */
  void add(MdNode node) {
    (node.state == State.PENDING ? pending : unsettled).add(node);
  }

  void resolve() {
    for (MdNode node : pending) {
      if (node.state == State.PENDING) {
        internAllFrom(node);
      }
    }
    for (MdNode node : unsettled) {
      forwardOperands(node);
    }
    pending.clear();
    unsettled.clear();
  }

  private void internAllFrom(MdNode root) {
    push(root);
    while (depth > 0) {
      MdNode node = path[depth - 1];
      MdNode operand = nextPendingOperand(node);
      if (operand != null) {
        push(operand);
      } else {
        depth--;
        intern(node);
      }
    }
  }

  private @Nullable MdNode nextPendingOperand(MdNode node) {
    for (int i = nextOperand[depth - 1]; i < node.operandCount(); i++) {
      if (node.operand(i) instanceof MdNode operand) {
        MdNode resolved = operand.resolved();
        if (resolved.state == State.PENDING) {
          nextOperand[depth - 1] = i + 1;
          return resolved;
        } else if (resolved.state == State.VISITING && !onCycles.get(node.index())) {
          onCycles.set(node.index());
          unsettled.add(node);
        }
      }
    }
    return null;
  }

  private void push(MdNode node) {
    if (node.is(MdKind.PLACEHOLDER)) {
      throw new IllegalStateException("a placeholder was never defined");
    }
    if (depth == path.length) {
      path = Arrays.copyOf(path, depth * 2);
      nextOperand = Arrays.copyOf(nextOperand, depth * 2);
    }
    node.state = State.VISITING;
    path[depth] = node;
    nextOperand[depth++] = 0;
  }

  private void intern(MdNode node) {
    if (forwardOperands(node)) {
      node.state = State.DISTINCT;
      return;
    }
    node.state = State.UNIQUED;
    MdNode equal = uniqued.intern(node);
    if (equal != node) {
      node.replacement = equal;
    }
  }

  /** Replaces each operand by its final node, and tells whether one is the node itself. */
  private static boolean forwardOperands(MdNode node) {
    boolean refersToItself = false;
    for (int i = 0; i < node.operandCount(); i++) {
      if (node.operand(i) instanceof MdNode operand) {
        MdNode resolved = operand.resolved();
        if (resolved != operand) {
          node.store(i, resolved);
        }
        refersToItself |= resolved == node;
      }
    }
    return refersToItself;
  }
}
