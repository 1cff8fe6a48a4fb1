package dev.jspirv.ir.analysis;

import dev.jspirv.ir.BasicBlock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The natural loops of a function. A cycle with several entries is not one. */
public final class Loops {
  private final ControlFlowGraph graph;
  private final List<Loop> loops = new ArrayList<>();
  private final @Nullable Loop[] innermost;

  public Loops(DominatorTree dominators) {
    graph = dominators.graph();
    innermost = new Loop[graph.blockCount()];
    List<BasicBlock> order = graph.reversePostOrder();
    for (int i = order.size() - 1; i >= 0; i--) {
      List<BasicBlock> latches = latchesOf(order.get(i), dominators);
      if (!latches.isEmpty()) {
        gather(new Loop(order.get(i), latches));
      }
    }
    Collections.reverse(loops);
    layOutNest();
  }

  /** Every loop, each before those inside it. */
  public List<Loop> all() {
    return Collections.unmodifiableList(loops);
  }

  /** The innermost loop that holds a block. */
  public @Nullable Loop loopOf(BasicBlock block) {
    return innermost[block.number()];
  }

  public boolean contains(Loop loop, BasicBlock block) {
    return loop.encloses(loopOf(block));
  }

  private List<BasicBlock> latchesOf(BasicBlock header, DominatorTree dominators) {
    List<BasicBlock> latches = new ArrayList<>();
    for (int edge = 0; edge < graph.predecessorCount(header); edge++) {
      BasicBlock from = graph.predecessor(header, edge);
      boolean repeated = edge > 0 && from.equals(graph.predecessor(header, edge - 1));
      if (!repeated && graph.isReachable(from) && dominators.dominates(header, from)) {
        latches.add(from);
      }
    }
    return latches;
  }

  /** Walks back from the latches, stepping over the inner loops, which are all known by now. */
  private void gather(Loop loop) {
    loops.add(loop);
    innermost[loop.header().number()] = loop;
    Deque<BasicBlock> pending = new ArrayDeque<>(loop.latches());
    while (!pending.isEmpty()) {
      BasicBlock block = pending.pop();
      Loop known = loopOf(block);
      if (known == null) {
        innermost[block.number()] = loop;
        addPredecessors(block, pending);
        continue;
      }
      Loop inner = outermostAround(known);
      if (!inner.equals(loop)) {
        inner.parent = loop;
        inner.outermostKnown = loop;
        loop.size += inner.size;
        addPredecessors(inner.header(), pending);
      }
    }
  }

  private static Loop outermostAround(Loop start) {
    Loop loop = start;
    while (!loop.outermostKnown.equals(loop)) {
      loop.outermostKnown = loop.outermostKnown.outermostKnown;
      loop = loop.outermostKnown;
    }
    return loop;
  }

  private void addPredecessors(BasicBlock block, Deque<BasicBlock> pending) {
    for (int edge = 0; edge < graph.predecessorCount(block); edge++) {
      if (graph.isReachable(graph.predecessor(block, edge))) {
        pending.push(graph.predecessor(block, edge));
      }
    }
  }

  private void layOutNest() {
    int nextFree = 0;
    for (Loop loop : loops) {
      Loop parent = loop.parent;
      if (parent == null) {
        loop.position = nextFree;
        nextFree += loop.size;
      } else {
        loop.position = parent.nextFree;
        parent.nextFree += loop.size;
      }
      loop.nextFree = loop.position + 1;
    }
  }
}
