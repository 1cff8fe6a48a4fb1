package dev.jspirv.writer.legalize;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.spirv.grammar.Version;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Walks every instruction, and replaces those that SPIR-V has no instruction for. What replaces one
 * is walked in turn, so an expansion may use whatever another expansion knows how to replace.
 */
final class Operations {
  private final Target target;
  private final Code code;
  private final Edges edges;
  private final Booleans booleans;
  private final Intrinsics intrinsics;
  private final BitSet seen = new BitSet();
  private final boolean selectsComposites;

  /** The instructions whose expansions branch. A block is cheapest to split from its end. */
  private final List<Instruction> branching = new ArrayList<>();

  Operations(Target target) {
    this.target = target;
    this.code = new Code(target.module());
    this.edges = new Edges(code);
    this.booleans = new Booleans(code);
    this.intrinsics = new Intrinsics(target, code, branching);
    this.selectsComposites = target.options().maxVersion().compareTo(Version.V1_4) >= 0;
  }

  void run() {
    for (Function function : target.module().functions()) {
      legalize(function);
    }
    for (int i = 0; i < intrinsics.helpers().size(); i++) {
      legalize(intrinsics.helpers().get(i));
    }
    intrinsics.eraseUnusedDeclarations();
  }

  private void legalize(Function function) {
    boolean pruned = false;
    while (true) {
      boolean finished = walk(function, pruned);
      code.movedEdges.mendPhis();
      if (!finished) {
        Edges.removeUnreachableBlocks(function);
        pruned = true;
      } else if (branching.isEmpty()) {
        return;
      } else {
        for (int i = branching.size() - 1; i >= 0; i--) {
          expandWithBranches(branching.get(i));
        }
        code.movedEdges.mendPhis();
        // Nothing leads to the code after a trap any more.
        Edges.removeUnreachableBlocks(function);
      }
      branching.clear();
    }
  }

  /**
   * Gives up at a use that precedes its definition, unless the function is known to have no
   * unreachable code, where no order of the blocks might put that right.
   */
  private boolean walk(Function function, boolean pruned) {
    boolean suspect = !pruned && !ControlFlowGraph.isEachBlockEnteredFromEarlier(function);
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction at = block.first(); at != null; ) {
        if (suspect && at.opcode() != Opcode.PHI && usesLaterValue(at)) {
          return false;
        }
        Instruction previous = at.previous();
        if (rewrite(at)) {
          at = previous == null ? block.first() : previous.next();
        } else {
          if (suspect) {
            seen.set(at.index());
          }
          at = at.next();
        }
      }
    }
    return true;
  }

  private boolean usesLaterValue(Instruction at) {
    for (int i = 0; i < at.operandCount(); i++) {
      Value operand = at.operand(i);
      if (operand.kind() == ValueKind.INSTRUCTION && !seen.get(operand.index())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the instruction was replaced, or had others put before it. */
  private boolean rewrite(Instruction at) {
    return switch (at.opcode()) {
      case CALL ->
          ((Call) at).callee() instanceof Function callee
              && callee.isIntrinsic()
              && intrinsics.rewrite((Call) at, callee);
      case LOAD, STORE, CMPXCHG, ATOMIC_RMW ->
          ((MemoryAccess) at).isAtomic() && rewriteAtomic((MemoryAccess) at);
      case BR -> edges.simplifyBranch(at);
      case SWITCH -> booleans.rewrite(at) || edges.separateCases(at);
      case SELECT -> !selectsComposites && rewriteSelect(at);
      case PTR_TO_ADDR -> {
        code.moveBefore(at);
        at.supersedeWith(code.cast(Opcode.PTR_TO_INT, at.operand(0), at.type()));
        yield true;
      }
      case PHI -> false;
      default -> booleans.rewrite(at);
    };
  }

  private boolean rewriteAtomic(MemoryAccess at) {
    if (AtomicIntegers.areNeeded(at)) {
      AtomicIntegers.rewrite(code, at);
      return true;
    }
    if (ExchangeLoop.isNeeded(at) && target.legalizes() && !target.hasOperation(at)) {
      branching.add(at);
    }
    return false;
  }

  /** Before SPIR-V 1.4 a selection takes no aggregate, and needs a condition for each lane. */
  private boolean rewriteSelect(Instruction at) {
    if (at.type().isAggregate()) {
      branching.add(at);
    } else if (at.type().isVector() && !at.operand(0).type().isVector()) {
      code.moveBefore(at);
      at.setOperand(0, code.splat(code.integers(at.type(), 1), at.operand(0)));
      return true;
    }
    return false;
  }

  private void expandWithBranches(Instruction at) {
    if (at instanceof Call call) {
      intrinsics.expandWithBranches(call);
    } else if (at instanceof MemoryAccess access) {
      ExchangeLoop.expand(code, access);
    } else {
      edges.selectByBranch(at);
    }
  }
}
