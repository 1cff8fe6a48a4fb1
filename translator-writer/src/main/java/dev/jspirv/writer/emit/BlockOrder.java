package dev.jspirv.writer.emit;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.DominatorTree;

/** Orders a function's blocks as SPIR-V requires: each after those that dominate it. */
final class BlockOrder {
  private BlockOrder() {}

  /** Moves blocks ahead of the ones that they dominate, and keeps the order otherwise. */
  static void arrange(Function function) {
    if (isEachEnteredFromEarlier(function)) {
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

  /** If so, a path through earlier blocks leads to each, and its dominators are on that path. */
  private static boolean isEachEnteredFromEarlier(Function function) {
    boolean[] entered = new boolean[function.numberBlocks()];
    entered[0] = true;
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      if (!entered[block.number()]) {
        return false;
      }
      Instruction branch = block.terminator();
      for (int i = 0; i < branch.successorCount(); i++) {
        entered[branch.successor(i).number()] = true;
      }
    }
    return true;
  }
}
