package dev.jspirv.writer.emit;

import dev.jspirv.ir.SparseArray;
import dev.jspirv.spirv.binary.IntList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Which functions, variables and constants refer to which, by id, and so what an entry point
 * reaches. Only <em>marks</em> are collected, such as variables.
 *
 * <p>A node keeps a summary of what it reaches, if that is short: marks, and the complements of
 * nodes that have no summary. Many kernels that share a long chain of calls therefore walk it once,
 * and no long list is ever copied up a chain.
 */
final class References {
  /** The mark of a function whose floating-point operations must not be fused. */
  static final int NO_CONTRACTION = 0;

  private static final int MAX_SUMMARY = 128;

  private static final class Node {
    final IntList targets = new IntList(0);

    /** The last id that was made to refer to this one. */
    int lastSource;

    boolean isOpened;
    int visit;
    int @Nullable [] summary;
  }

  private final SparseArray<Node> nodes = new SparseArray<>();
  private final BitSet marks = new BitSet();
  private int visit;
  private final IntList stack = new IntList();
  private final IntList found = new IntList();

  References() {
    marks.set(NO_CONTRACTION);
  }

  void mark(int id) {
    marks.set(id);
  }

  /** Whether a node is a mark or refers to anything. */
  boolean matters(int id) {
    Node node = nodes.get(id);
    return marks.get(id) || (node != null && !node.targets.isEmpty());
  }

  void add(int from, int to) {
    Node target = node(to);
    if (from != 0 && target.lastSource != from) {
      target.lastSource = from;
      node(from).targets.add(to);
    }
  }

  /** The marks that a node reaches, in ascending order. No edge may be added afterwards. */
  int[] marksReachedFrom(int root) {
    summarize(root);
    startVisit();
    stack.add(root);
    while (!stack.isEmpty()) {
      int id = stack.removeLast();
      Node node = node(id);
      if (node.visit == visit) {
        continue;
      }
      collect(id);
      if (node.summary == null) {
        pushTargets(node);
      } else {
        follow(node.summary);
      }
    }
    int[] reached = found.toArray();
    Arrays.sort(reached);
    return reached;
  }

  private void follow(int[] summary) {
    for (int entry : summary) {
      if (entry < 0) {
        stack.add(~entry);
      } else {
        collect(entry);
      }
    }
  }

  /** Walks depth first. On the stack, a node is to be opened and its complement closed. */
  private void summarize(int root) {
    stack.add(root);
    while (!stack.isEmpty()) {
      int id = stack.removeLast();
      Node node = node(id < 0 ? ~id : id);
      if (id < 0) {
        node.summary = summary(~id, node.targets);
      } else if (!node.isOpened) {
        node.isOpened = true;
        stack.add(~id);
        pushTargets(node);
      }
    }
  }

  private void pushTargets(Node node) {
    stack.add(node.targets.array(), 0, node.targets.size());
  }

  /** What a node reaches, or null if that is much. A target on a cycle has no summary yet. */
  private int @Nullable [] summary(int id, IntList targets) {
    startVisit();
    collect(id);
    for (int i = 0; i < targets.size() && found.size() <= MAX_SUMMARY; i++) {
      int[] part = node(targets.get(i)).summary;
      for (int entry : part != null ? part : new int[] {~targets.get(i)}) {
        collect(entry);
      }
    }
    return found.size() <= MAX_SUMMARY ? found.toArray() : null;
  }

  private void startVisit() {
    visit++;
    found.clear();
  }

  /** Takes a node, which counts if it is a mark, or the complement of one. Each counts once. */
  private void collect(int entry) {
    Node node = node(entry < 0 ? ~entry : entry);
    if (node.visit != visit && (entry < 0 || marks.get(entry))) {
      found.add(entry);
    }
    node.visit = visit;
  }

  private Node node(int id) {
    Node node = nodes.get(id);
    if (node == null) {
      node = new Node();
      nodes.put(id, node);
    }
    return node;
  }
}
