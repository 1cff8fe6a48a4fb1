package dev.jspirv.ir.verify;

import static dev.jspirv.ir.verify.Verifier.require;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.DominatorTree;
import org.jspecify.annotations.Nullable;

/** Checks the shape of a function's body: its blocks, edges and phis, and where values are used. */
final class BodyRules {
  private static final String NOT_DOMINATED = "Instruction does not dominate all uses!";
  private static final String PHI_MISMATCH =
      "PHINode should have one entry for each predecessor of its parent basic block!";

  private final ConstantRules constants;
  private final OperandRules operands;
  private final boolean[] seen;
  private @Nullable DominatorTree dominators;

  // Scratch space for matching a phi with its block's edges, indexed by block number.
  private int[] unmatchedEdges = new int[0];
  private @Nullable Value[] incoming = new Value[0];

  BodyRules(IrModule module, ConstantRules constants) {
    this.constants = constants;
    this.operands = new OperandRules(module, constants);
    this.seen = new boolean[module.valueCount()];
  }

  void check(Function function) {
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      checkEdges(block);
    }
    ControlFlowGraph graph = new ControlFlowGraph(function);
    require(
        graph.predecessorCount(function.entry()) == 0,
        "Entry block to function must not have predecessors!",
        function.entry());
    if (unmatchedEdges.length < graph.blockCount()) {
      unmatchedEdges = new int[graph.blockCount()];
      incoming = new Value[graph.blockCount()];
    }
    dominators = null;
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      checkBlock(block, graph);
    }
  }

  private static void checkEdges(BasicBlock block) {
    require(block.isTerminated(), "Basic Block does not have terminator!", block);
    Instruction terminator = block.terminator();
    for (int i = 0; i < terminator.successorCount(); i++) {
      checkLabel(terminator.operand(terminator.successorOperand(i)), terminator);
    }
  }

  private static void checkLabel(Value label, Instruction user) {
    require(
        label instanceof BasicBlock block
            && block.isInserted()
            && block.function().equals(user.function()),
        "Referring to a basic block that is not in this function!",
        user);
  }

  private void checkBlock(BasicBlock block, ControlFlowGraph graph) {
    Instruction at = block.first();
    for (; at instanceof Phi phi; at = phi.next()) {
      checkPhi(phi, graph);
      seen[phi.index()] = true;
    }
    boolean reachable = graph.isReachable(block);
    for (; at != null; at = at.next()) {
      require(at.opcode() != Opcode.PHI, "PHI nodes not grouped at top of basic block!", at);
      require(
          !at.isTerminator() || at.next() == null,
          "Terminator found in the middle of a basic block!",
          at);
      for (int i = 0; i < at.operandCount(); i++) {
        Value operand = at.operand(i);
        if (operand instanceof Instruction definition) {
          BasicBlock home = homeOf(definition, at);
          require(
              home.equals(block)
                  ? seen[definition.index()] || !reachable
                  : dominates(home, block, graph),
              NOT_DOMINATED,
              at);
        } else {
          checkOtherOperand(operand, at, at instanceof Call && i == at.operandCount() - 1);
        }
      }
      operands.check(at);
      seen[at.index()] = true;
    }
  }

  /** Unoptimised code needs no tree: only what the entry defines is used in other blocks. */
  private boolean dominates(BasicBlock home, BasicBlock block, ControlFlowGraph graph) {
    if (home.number() == 0 || home.equals(block)) {
      return true;
    } else if (dominators == null) {
      dominators = new DominatorTree(graph);
    }
    return dominators.dominates(home, block);
  }

  private static BasicBlock homeOf(Instruction definition, Instruction user) {
    require(
        definition.isInserted() && definition.function().equals(user.function()),
        "Referring to an instruction that is not in this function!",
        user);
    require(!definition.type().isVoid(), "Instruction operands must be first-class values!", user);
    return definition.block();
  }

  private void checkOtherOperand(Value operand, Instruction user, boolean isCallee) {
    switch (operand.kind()) {
      case INTEGER, FLOAT, METADATA -> {}
      case BLOCK -> checkLabel(operand, user);
      case ARGUMENT ->
          require(
              ((Argument) operand).function().equals(user.function()),
              "Referring to an argument in another function!",
              user);
      case INLINE_ASM -> require(isCallee, "Cannot take the address of an inline asm!", user);
      default -> {
        constants.check((Constant) operand, user);
        require(
            isCallee
                || operand.kind() != ValueKind.FUNCTION
                || !((Function) operand).isIntrinsic()
                || (user instanceof Call call && !call.bundles().isEmpty()),
            "Cannot take the address of an intrinsic!",
            user);
      }
    }
  }

  private void checkPhi(Phi phi, ControlFlowGraph graph) {
    int edges = graph.predecessorCount(phi.block());
    require(OperandRules.isStorable(phi.type()), "phi node must have first class type", phi);
    require(phi.incomingCount() == edges, PHI_MISMATCH, phi);
    for (int edge = 0; edge < edges; edge++) {
      int from = graph.predecessor(phi.block(), edge).number();
      unmatchedEdges[from]++;
      incoming[from] = null;
    }
    for (int edge = 0; edge < edges; edge++) {
      checkLabel(phi.operand(2 * edge + 1), phi);
      BasicBlock from = phi.incomingBlock(edge);
      Value value = phi.incomingValue(edge);
      require(unmatchedEdges[from.number()]-- > 0, PHI_MISMATCH, phi);
      require(
          incoming[from.number()] == null || value.equals(incoming[from.number()]),
          "PHI node has multiple entries for the same basic block with different incoming values!",
          phi);
      incoming[from.number()] = value;
      require(
          value.type().equals(phi.type()),
          "PHI node operands are not the same type as the result!",
          phi);
      if (value instanceof Instruction definition) {
        require(dominates(homeOf(definition, phi), from, graph), NOT_DOMINATED, phi);
      } else {
        checkOtherOperand(value, phi, false);
      }
    }
  }
}
