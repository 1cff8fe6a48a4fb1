package dev.jspirv.ir.analysis;

import dev.jspirv.ir.BasicBlock;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which blocks lie on every path from the entry to another, by Lengauer and Tarjan's algorithm.
 * Inside, a block is known by its visit time in the graph's depth-first walk.
 */
public final class DominatorTree {
  private final ControlFlowGraph graph;
  private final int count;
  private final int[] immediate;

  /** A block's subtree is the {@code size} blocks from its {@code position} in preorder. */
  private final int[] position;

  private final int[] size;

  public DominatorTree(ControlFlowGraph graph) {
    this.graph = graph;
    count = graph.reversePostOrder().size();
    immediate = new int[count + 1];
    position = new int[count + 1];
    size = new int[count + 1];
    findImmediateDominators();
    layOutSubtrees();
  }

  public ControlFlowGraph graph() {
    return graph;
  }

  /** The closest block that strictly dominates this one; null for the entry or if unreachable. */
  public @Nullable BasicBlock immediateDominator(BasicBlock block) {
    int time = immediate[timeOf(block)];
    return time == 0 ? null : blockAt(time);
  }

  /** As in LLVM, a block dominates itself, and every block dominates an unreachable one. */
  public boolean dominates(BasicBlock dominator, BasicBlock block) {
    int above = timeOf(dominator);
    int below = timeOf(block);
    int distance = position[below] - position[above];
    return below == 0 || (distance >= 0 && distance < size[above]);
  }

  /** The reachable blocks, each followed at once by all that it dominates. */
  public List<BasicBlock> preorder() {
    BasicBlock[] order = new BasicBlock[count];
    for (int time = 1; time <= count; time++) {
      order[position[time]] = blockAt(time);
    }
    return Arrays.asList(order);
  }

  private int timeOf(BasicBlock block) {
    return graph.visitTime[block.number()];
  }

  private BasicBlock blockAt(int time) {
    return graph.block(graph.visited[time]);
  }

  private void findImmediateDominators() {
    Forest forest = new Forest(count);
    int[] semi = forest.semidominator;
    int[] bucket = new int[count + 1];
    int[] nextInBucket = new int[count + 1];
    for (int time = count; time > 1; time--) {
      BasicBlock block = blockAt(time);
      for (int edge = graph.predecessorCount(block) - 1; edge >= 0; edge--) {
        int from = timeOf(graph.predecessor(block, edge));
        if (from != 0) {
          semi[time] = Math.min(semi[time], semi[forest.lowest(from)]);
        }
      }
      nextInBucket[time] = bucket[semi[time]];
      bucket[semi[time]] = time;
      int parent = graph.parentTime[time];
      forest.ancestor[time] = parent;
      for (int waiting = bucket[parent]; waiting != 0; waiting = nextInBucket[waiting]) {
        int lowest = forest.lowest(waiting);
        immediate[waiting] = semi[lowest] < semi[waiting] ? lowest : parent;
      }
      bucket[parent] = 0;
    }
    for (int time = 2; time <= count; time++) {
      if (immediate[time] != semi[time]) {
        immediate[time] = immediate[immediate[time]];
      }
    }
  }

  /** A dominator is always visited before what it dominates, so two sweeps suffice. */
  private void layOutSubtrees() {
    for (int time = count; time >= 1; time--) {
      size[immediate[time]] += ++size[time];
    }
    size[0] = 0;
    int[] nextFree = new int[count + 1];
    for (int time = 1; time <= count; time++) {
      position[time] = nextFree[immediate[time]];
      nextFree[immediate[time]] += size[time];
      nextFree[time] = position[time] + 1;
    }
  }

  /** The part of the depth-first tree handled so far, with compressed paths. */
  private static final class Forest {
    final int[] semidominator;
    final int[] ancestor;
    private final int[] best;
    private final int[] path;

    Forest(int count) {
      semidominator = new int[count + 1];
      for (int time = 0; time <= count; time++) {
        semidominator[time] = time;
      }
      best = semidominator.clone();
      ancestor = new int[count + 1];
      path = new int[count + 1];
    }

    /** The block with the earliest semidominator on the way up from this one, its root excluded. */
    int lowest(int time) {
      int depth = 0;
      for (int at = time; ancestor[ancestor[at]] != 0; at = ancestor[at]) {
        path[depth++] = at;
      }
      while (depth > 0) {
        int at = path[--depth];
        if (semidominator[best[ancestor[at]]] < semidominator[best[at]]) {
          best[at] = best[ancestor[at]];
        }
        ancestor[at] = ancestor[ancestor[at]];
      }
      return best[time];
    }
  }
}
