package dev.jspirv.writer.emit;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.DominatorTree;

/** Orders a function's blocks as SPIR-V requires: each after those that dominate it. */
final class BlockOrder {
  private BlockOrder() {}

  /** Moves blocks ahead of the ones that they dominate, and keeps the order otherwise. */
  static void arrange(Function function) {
    if (ControlFlowGraph.isEachBlockEnteredFromEarlier(function)) {
      return;
    }
    ControlFlowGraph graph = new ControlFlowGraph(function);
    DominatorTree dominators = new DominatorTree(graph);
    boolean[] placed = new boolean[graph.blockCount()];
    for (int number = 0; number < placed.length; number++) {
      BasicBlock successor = null;
      BasicBlock block = graph.block(number);
      while (block != null && !placed[block.number()]) {
        placed[block.number()] = true;
        function.insertBefore(successor, block);
        successor = block;
        block = dominators.immediateDominator(block);
      }
    }
  }
}
