package dev.jspirv.ir.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares the analyses with their definitions, on random graphs and on a very deep one. */
final class ControlFlowPropertyTest {
  private static Function function(int[][] successors) {
    IrModule module = new IrModule();
    Function function =
        module.addFunction("f", module.types().function(module.types().voidType(), List.of()));
    BasicBlock[] blocks = new BasicBlock[successors.length];
    Arrays.setAll(blocks, i -> function.addBlock(null));
    IrBuilder builder = new IrBuilder(module);
    for (int i = 0; i < blocks.length; i++) {
      builder.moveToEnd(blocks[i]);
      int[] to = successors[i];
      switch (to.length) {
        case 0 -> builder.ret(null);
        case 1 -> builder.br(blocks[to[0]]);
        default -> builder.br(module.constants().bool(true), blocks[to[0]], blocks[to[1]]);
      }
    }
    return function;
  }

  /** The blocks that can be reached from one without entering another. */
  private static BitSet reach(int[][] successors, int from, int avoided) {
    BitSet reached = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(List.of(from));
    while (!pending.isEmpty()) {
      int block = pending.pop();
      if (block != avoided && !reached.get(block)) {
        reached.set(block);
        Arrays.stream(successors[block]).forEach(pending::push);
      }
    }
    return reached;
  }

  @Test
  void dominatorsAndLoopsMatchTheirDefinitions() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      int count = 2 + random.nextInt(14);
      int[][] successors = new int[count][];
      Arrays.setAll(
          successors, i -> random.ints(Math.min(2, random.nextInt(8)), 1, count).toArray());
      DominatorTree dominators = new DominatorTree(new ControlFlowGraph(function(successors)));
      checkDominators(successors, dominators);
      checkLoops(successors, dominators);
      checkCycles(successors, dominators.graph());
    }
  }

  private static void checkDominators(int[][] successors, DominatorTree dominators) {
    ControlFlowGraph graph = dominators.graph();
    assertEquals(reach(successors, 0, -1).cardinality(), graph.reversePostOrder().size());
    for (int above = 0; above < successors.length; above++) {
      BitSet around = reach(successors, 0, above);
      for (int below = 0; below < successors.length; below++) {
        assertEquals(
            !around.get(below), dominators.dominates(graph.block(above), graph.block(below)));
      }
    }
    for (List<BasicBlock> order : List.of(graph.reversePostOrder(), dominators.preorder())) {
      for (BasicBlock block : order.subList(1, order.size())) {
        assertTrue(order.indexOf(dominators.immediateDominator(block)) < order.indexOf(block));
      }
    }
  }

  private static void checkLoops(int[][] successors, DominatorTree dominators) {
    Loops loops = new Loops(dominators);
    for (Loop loop : loops.all()) {
      for (BasicBlock block : dominators.graph().reversePostOrder()) {
        BitSet onward = reach(successors, block.number(), loop.header().number());
        boolean inside =
            block.equals(loop.header())
                || loop.latches().stream().anyMatch(latch -> onward.get(latch.number()));
        assertEquals(inside, loops.contains(loop, block));
      }
    }
  }

  private static void checkCycles(int[][] successors, ControlFlowGraph graph) {
    Cycles cycles = new Cycles(graph);
    for (BasicBlock first : graph.reversePostOrder()) {
      BitSet later = new BitSet();
      Arrays.stream(successors[first.number()]).forEach(to -> later.or(reach(successors, to, -1)));
      for (BasicBlock second : graph.reversePostOrder()) {
        assertEquals(
            later.get(second.number())
                && reach(successors, second.number(), -1).get(first.number()),
            cycles.groupOf(first) != Cycles.NONE
                && cycles.groupOf(first) == cycles.groupOf(second));
      }
    }
  }

  @Test
  void deepNestNeedsNoStack() {
    int depth = 50_000;
    int[][] successors = new int[2 * depth + 2][];
    Arrays.setAll(
        successors, i -> i <= depth ? new int[] {i + 1} : new int[] {2 * depth + 1 - i, i + 1});
    successors[2 * depth + 1] = new int[0];
    ControlFlowGraph graph = new ControlFlowGraph(function(successors));
    Loops loops = new Loops(new DominatorTree(graph));
    assertEquals(depth, loops.all().size());
    assertTrue(loops.contains(loops.all().get(0), graph.block(depth)));
  }

  @Test
  void usersAreListedOncePerUse() {
    Function function = function(new int[][] {{1, 1}, {}});
    Instruction branch = function.entry().terminator();
    Users users = new Users(function.module());
    assertEquals(List.of(branch, branch), users.of(function.lastBlock()));
    assertEquals(List.of(), users.of(function.entry()));
  }
}
