package dev.jspirv.writer.emit;

import dev.jspirv.spirv.binary.IntList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Which functions, variables and constants refer to which, by id, and so what an entry point
 * reaches. Only <em>marks</em> are collected, such as variables.
 *
 * <p>A node that reaches few marks keeps a list of them. Many kernels that share a long chain of
 * calls therefore walk it once, and no long list is ever copied up a chain.
 */
final class References {
  /** The mark of a function whose floating-point operations must not be fused. */
  static final int NO_CONTRACTION = 0;

  private static final int MAX_SUMMARY = 128;

  private static final byte NEW = 0;
  private static final byte OPEN = 1;
  private static final byte CLOSED = 2;

  // The edges that leave a node are a linked list. Edge 0 ends it.
  private int[] firstEdges = new int[256];
  private final IntList targets = new IntList();
  private final IntList nextEdges = new IntList();
  private final BitSet marks = new BitSet();

  private byte[] states = {};
  private int[] @Nullable [] summaries = {};
  private int[] visits = {};
  private int visit;
  private final IntList stack = new IntList();
  private final IntList found = new IntList();

  References() {
    targets.add(0);
    nextEdges.add(0);
    marks.set(NO_CONTRACTION);
  }

  void mark(int id) {
    marks.set(id);
  }

  /** Whether a node is a mark or refers to anything. */
  boolean matters(int id) {
    return marks.get(id) || firstEdge(id) != 0;
  }

  void add(int from, int to) {
    int first = firstEdge(from);
    if (from == 0 || (first != 0 && targets.get(first) == to)) {
      return;
    }
    if (from >= firstEdges.length) {
      firstEdges = Arrays.copyOf(firstEdges, 2 * from);
    }
    firstEdges[from] = targets.size();
    targets.add(to);
    nextEdges.add(first);
  }

  /** The marks that a node reaches, in ascending order. No edge may be added afterwards. */
  int[] marksReachedFrom(int root, int idBound) {
    if (states.length == 0) {
      states = new byte[idBound];
      summaries = new int[idBound][];
      visits = new int[idBound];
    }
    summarize(root);
    startVisit();
    stack.add(root);
    while (!stack.isEmpty()) {
      int node = stack.removeLast();
      int[] summary = summaries[node];
      if (summary != null) {
        collect(summary);
      } else if (visits[node] != visit) {
        collect(node);
        for (int edge = firstEdge(node); edge != 0; edge = nextEdges.get(edge)) {
          stack.add(targets.get(edge));
        }
      }
    }
    int[] reached = found.toArray();
    Arrays.sort(reached);
    return reached;
  }

  /** Walks depth first. On the stack, a node is to be opened and its complement closed. */
  private void summarize(int root) {
    stack.add(root);
    while (!stack.isEmpty()) {
      int node = stack.removeLast();
      if (node < 0) {
        summaries[~node] = summary(~node);
        states[~node] = CLOSED;
      } else if (states[node] == NEW) {
        states[node] = OPEN;
        stack.add(~node);
        for (int edge = firstEdge(node); edge != 0; edge = nextEdges.get(edge)) {
          stack.add(targets.get(edge));
        }
      }
    }
  }

  /** The marks that a node reaches, or null if they are many or it leads to a cycle. */
  private int @Nullable [] summary(int node) {
    startVisit();
    collect(node);
    for (int edge = firstEdge(node); edge != 0; edge = nextEdges.get(edge)) {
      int[] part = summaries[targets.get(edge)];
      if (part == null || found.size() > MAX_SUMMARY) {
        return null;
      }
      collect(part);
    }
    return found.toArray();
  }

  private void startVisit() {
    visit++;
    found.clear();
  }

  private void collect(int[] summary) {
    for (int mark : summary) {
      collect(mark);
    }
  }

  private void collect(int node) {
    if (visits[node] != visit && marks.get(node)) {
      found.add(node);
    }
    visits[node] = visit;
  }

  private int firstEdge(int node) {
    return node < firstEdges.length ? firstEdges[node] : 0;
  }
}
