package dev.jspirv.writer.legalize;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Repairs of control flow. */
final class Edges {
  private final Code code;

  Edges(Code code) {
    this.code = code;
  }

  /** Returns the graph of what remains. */
  static ControlFlowGraph removeUnreachableBlocks(Function function) {
    ControlFlowGraph graph = new ControlFlowGraph(function);
    if (graph.reversePostOrder().size() == graph.blockCount()) {
      return graph;
    }
    for (BasicBlock block : graph.reversePostOrder()) {
      for (Instruction at = block.first(); at instanceof Phi phi; at = phi.next()) {
        List<Value> kept = new ArrayList<>();
        for (int edge = 0; edge < phi.incomingCount(); edge++) {
          if (graph.isReachable(phi.incomingBlock(edge))) {
            Collections.addAll(kept, phi.incomingValue(edge), phi.incomingBlock(edge));
          }
        }
        phi.setOperands(kept.toArray(new Value[0]));
      }
    }
    for (BasicBlock block : function) {
      if (!graph.isReachable(block)) {
        block.erase();
      }
    }
    return new ControlFlowGraph(function);
  }

  /** The two targets of a conditional branch must differ since SPIR-V 1.6. */
  boolean simplifyBranch(Instruction branch) {
    if (branch.successorCount() == 1 || !branch.successor(0).equals(branch.successor(1))) {
      return false;
    }
    BasicBlock destination = branch.successor(0);
    code.moveAfter(branch);
    code.br(destination).setMetadata("llvm.loop", branch.metadata("llvm.loop"));
    code.movedEdges.add(destination, branch.block(), branch.block());
    branch.erase();
    return true;
  }

  /**
   * A phi has an entry for each edge in LLVM, and for each predecessor in SPIR-V. Both agree once
   * the cases that share a destination with phis pass through a block of their own.
   */
  boolean separateCases(Instruction choice) {
    Set<BasicBlock> reached = new HashSet<>();
    Map<BasicBlock, BasicBlock> detours = new HashMap<>();
    for (int i = 0; i < choice.successorCount(); i++) {
      BasicBlock destination = choice.successor(i);
      if (destination.first() instanceof Phi
          && !reached.add(destination)
          && !detours.containsKey(destination)) {
        BasicBlock detour = Code.blockAfter(choice.block(), "cases");
        code.standFor(choice);
        code.moveToEnd(detour);
        code.br(destination);
        code.movedEdges.add(destination, choice.block(), detour);
        detours.put(destination, detour);
      }
    }
    for (int i = 0; i < choice.successorCount() && !detours.isEmpty(); i++) {
      BasicBlock destination = choice.successor(i);
      choice.setOperand(choice.successorOperand(i), detours.getOrDefault(destination, destination));
    }
    return !detours.isEmpty();
  }

  void selectByBranch(Instruction select) {
    BasicBlock head = select.block();
    BasicBlock rest = code.splitBefore(select, "select.end");
    BasicBlock chosen = Code.blockAfter(head, "select.true");
    code.br(select.operand(0), chosen, rest);
    code.moveToEnd(chosen);
    code.br(rest);
    code.moveBefore(select);
    Phi result = code.phi(select.type());
    result.addIncoming(select.operand(1), chosen);
    result.addIncoming(select.operand(2), head);
    select.supersedeWith(result);
  }
}
