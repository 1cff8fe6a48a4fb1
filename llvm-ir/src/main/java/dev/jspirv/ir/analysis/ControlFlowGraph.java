package dev.jspirv.ir.analysis;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import java.util.Arrays;
import java.util.List;

/**
 * The edges between the blocks of a definition, and a depth-first walk along them.
 *
 * <p>Building it {@linkplain Function#numberBlocks() numbers} the blocks, and it is valid for as
 * long as they keep those numbers.
 */
public final class ControlFlowGraph {
  private final BasicBlock[] blocks;
  private final int[] firstPredecessor;
  private final int[] predecessors;
  private final BasicBlock[] reversePostOrder;

  /** For each block, one more than its position in depth-first preorder; 0 if it is unreachable. */
  final int[] visitTime;

  /** For each visit time, the block visited and the time of its parent in the walk. */
  final int[] visited;

  final int[] parentTime;

  public ControlFlowGraph(Function function) {
    int count = function.numberBlocks();
    blocks = new BasicBlock[count];
    firstPredecessor = new int[count + 1];
    for (BasicBlock block : function) {
      blocks[block.number()] = block;
      Instruction terminator = block.terminator();
      for (int i = terminator.successorCount() - 1; i >= 0; i--) {
        firstPredecessor[terminator.successor(i).number()]++;
      }
    }
    for (int i = 0; i < count; i++) {
      firstPredecessor[i + 1] += firstPredecessor[i];
    }
    predecessors = new int[firstPredecessor[count]];
    for (int from = count - 1; from >= 0; from--) {
      Instruction terminator = blocks[from].terminator();
      for (int i = terminator.successorCount() - 1; i >= 0; i--) {
        predecessors[--firstPredecessor[terminator.successor(i).number()]] = from;
      }
    }
    visitTime = new int[count];
    visited = new int[count + 1];
    parentTime = new int[count + 1];
    reversePostOrder = walk();
  }

  /**
   * A quick test that needs no graph. If it holds, a path through earlier blocks leads to each
   * block, so all are reachable and come after their dominators.
   */
  public static boolean isEachBlockEnteredFromEarlier(Function function) {
    boolean[] entered = new boolean[function.numberBlocks()];
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      if (block.number() != 0 && !entered[block.number()]) {
        return false;
      }
      Instruction branch = block.terminator();
      for (int i = 0; i < branch.successorCount(); i++) {
        entered[branch.successor(i).number()] = true;
      }
    }
    return true;
  }

  private BasicBlock[] walk() {
    BasicBlock[] order = new BasicBlock[blocks.length];
    int[] nextEdge = new int[blocks.length + 1];
    int free = order.length;
    int clock = 1;
    visitTime[0] = clock;
    for (int time = clock; time != 0; ) {
      BasicBlock block = blocks[visited[time]];
      if (nextEdge[time] == block.terminator().successorCount()) {
        order[--free] = block;
        time = parentTime[time];
        continue;
      }
      int successor = block.terminator().successor(nextEdge[time]++).number();
      if (visitTime[successor] == 0) {
        visitTime[successor] = ++clock;
        visited[clock] = successor;
        parentTime[clock] = time;
        time = clock;
      }
    }
    return free == 0 ? order : Arrays.copyOfRange(order, free, order.length);
  }

  public int blockCount() {
    return blocks.length;
  }

  public BasicBlock block(int number) {
    return blocks[number];
  }

  /** How many edges enter a block. Several may come from one block, reachable or not. */
  public int predecessorCount(BasicBlock block) {
    return firstPredecessor[block.number() + 1] - firstPredecessor[block.number()];
  }

  /** The source of an edge that enters a block. Edges are in the order of their sources. */
  public BasicBlock predecessor(BasicBlock block, int edge) {
    return blocks[predecessors[firstPredecessor[block.number()] + edge]];
  }

  public boolean isReachable(BasicBlock block) {
    return visitTime[block.number()] != 0;
  }

  /** The reachable blocks, each before its successors except along an edge that closes a cycle. */
  public List<BasicBlock> reversePostOrder() {
    return Arrays.asList(reversePostOrder);
  }
}
