package dev.jspirv.ir.analysis;

import dev.jspirv.ir.BasicBlock;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * The groups of blocks that lead to each other, by Kosaraju's algorithm. Unlike {@link Loops}, it
 * also sees a cycle that has several entries.
 */
public final class Cycles {
  /** What {@link #groupOf} gives for a block that cannot run twice. */
  public static final int NONE = 0;

  private final ControlFlowGraph graph;

  /** By a block's number, one more than that of its group's first block. */
  private final int[] groups;

  private final BitSet cyclic = new BitSet();

  public Cycles(ControlFlowGraph graph) {
    this.graph = graph;
    groups = new int[graph.blockCount()];
    for (BasicBlock block : graph.reversePostOrder()) {
      if (groups[block.number()] == NONE) {
        gather(block);
      }
    }
  }

  /** A number that the blocks on cycles through this one share, or {@link #NONE}. */
  public int groupOf(BasicBlock block) {
    int group = groups[block.number()];
    return cyclic.get(group) ? group : NONE;
  }

  private void gather(BasicBlock first) {
    int group = first.number() + 1;
    groups[first.number()] = group;
    Deque<BasicBlock> pending = new ArrayDeque<>();
    for (BasicBlock block = first; block != null; block = pending.poll()) {
      for (int edge = 0; edge < graph.predecessorCount(block); edge++) {
        BasicBlock source = graph.predecessor(block, edge);
        if (graph.isReachable(source) && groups[source.number()] == NONE) {
          groups[source.number()] = group;
          pending.add(source);
        }
        if (groups[source.number()] == group) {
          cyclic.set(group);
        }
      }
    }
  }
}
