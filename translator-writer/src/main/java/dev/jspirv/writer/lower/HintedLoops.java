package dev.jspirv.writer.lower;

import dev.jspirv.common.mapping.LoopHint;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.DominatorTree;
import dev.jspirv.ir.analysis.Loop;
import dev.jspirv.ir.analysis.Loops;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each loop that has hints the shape that {@code OpLoopMerge} needs: a header that ends in a
 * branch, one block that continues it, and a merge block that is no other loop's.
 */
public final class HintedLoops {
  /**
   * What the header of a loop is to say.
   *
   * @param merge null if the loop has no exit
   */
  public record Shape(MdNode hints, BasicBlock latch, @Nullable BasicBlock merge) {}

  /** A loop before its blocks are changed. It has no exit if it never ends. */
  private record Found(
      MdNode hints, BasicBlock header, List<BasicBlock> latches, @Nullable Edge exit) {}

  private record Edge(Instruction branch, int successor) {}

  private final IrBuilder builder;
  private final Funnels funnels;
  private final Map<BasicBlock, Shape> shapes = new HashMap<>();
  private final Set<BasicBlock> merges = new HashSet<>();

  public HintedLoops(IrModule module) {
    builder = new IrBuilder(module);
    funnels = new Funnels(builder);
    for (Function function : module.functions()) {
      if (hasHints(function)) {
        reshapeAll(function);
      }
    }
  }

  private void reshapeAll(Function function) {
    List<Found> loops = find(function);
    if (splitSwitchingHeaders(loops, function)) {
      loops = find(function);
    }
    for (Found loop : loops) {
      reshape(loop);
    }
    funnels.mendPhis();
  }

  /** The loop with hints that a block is the header of, if any. */
  public @Nullable Shape headedBy(BasicBlock block) {
    return shapes.isEmpty() ? null : shapes.get(block);
  }

  private static boolean hasHints(Function function) {
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      if (hints(block) != null) {
        return true;
      }
    }
    return false;
  }

  /** The loop node on a block's branch, unless it says only what clang says of every loop. */
  private static @Nullable MdNode hints(BasicBlock block) {
    MdNode node = block.terminator().metadata(LoopHint.KIND);
    for (int i = 1; node != null && i < node.operandCount(); i++) {
      MdNode property = node.nodeAt(i);
      if (property != null
          && property.is(MdKind.TUPLE)
          && !"llvm.loop.mustprogress".equals(property.stringAt(0))) {
        return node;
      }
    }
    return null;
  }

  private static List<Found> find(Function function) {
    Loops loops = new Loops(new DominatorTree(new ControlFlowGraph(function)));
    Map<Loop, Edge> anyExits = new HashMap<>();
    for (BasicBlock block : function) {
      Loop loop = loops.loopOf(block);
      Edge exit = loop == null ? null : exit(loops, loop, block);
      if (exit != null) {
        anyExits.putIfAbsent(loop, exit);
      }
    }
    List<Found> found = new ArrayList<>();
    for (Loop loop : loops.all()) {
      List<BasicBlock> latches = loop.latches();
      MdNode hints = null;
      for (BasicBlock latch : latches) {
        hints = hints != null ? hints : hints(latch);
      }
      if (hints != null) {
        Edge exit = exit(loops, loop, latches.get(latches.size() - 1));
        exit = exit != null ? exit : anyExits.get(loop);
        found.add(new Found(hints, loop.header(), latches, exit));
      }
    }
    return found;
  }

  private static @Nullable Edge exit(Loops loops, Loop loop, BasicBlock block) {
    Instruction branch = block.terminator();
    for (int i = 0; i < branch.successorCount(); i++) {
      if (!loops.contains(loop, branch.successor(i))) {
        return new Edge(branch, i);
      }
    }
    return null;
  }

  /** Moves each header's switch to a block of its own, and tells whether there was one. */
  private boolean splitSwitchingHeaders(List<Found> loops, Function function) {
    Map<BasicBlock, BasicBlock> tails = new HashMap<>();
    for (Found loop : loops) {
      Instruction choice = loop.header().terminator();
      if (choice.opcode() != Opcode.BR) {
        BasicBlock tail = loop.header().splitLeavingPhis(choice);
        builder.standFor(choice);
        builder.moveToEnd(loop.header());
        builder.br(tail);
        tails.put(loop.header(), tail);
      }
    }
    if (!tails.isEmpty()) {
      replacePredecessors(function, tails);
    }
    return !tails.isEmpty();
  }

  private static void replacePredecessors(Function function, Map<BasicBlock, BasicBlock> heirs) {
    for (BasicBlock block : function) {
      for (Instruction at = block.first(); at instanceof Phi phi; at = phi.next()) {
        for (int edge = 0; edge < phi.incomingCount(); edge++) {
          BasicBlock source = phi.incomingBlock(edge);
          phi.setIncomingBlock(edge, heirs.getOrDefault(source, source));
        }
      }
    }
  }

  private void reshape(Found loop) {
    List<BasicBlock> latches = loop.latches();
    BasicBlock latch =
        latches.size() == 1 ? latches.get(0) : funnels.add(latches, loop.header(), ".backedge");
    Edge exit = loop.exit();
    BasicBlock merge = exit == null ? null : exit.branch().successor(exit.successor());
    if (exit != null && merge != null && !merges.add(merge)) {
      merge = funnels.add(List.of(exit.branch().block()), merge, ".loopexit");
      merges.add(merge);
    }
    shapes.put(loop.header(), new Shape(loop.hints(), latch, merge));
  }
}
