package dev.jspirv.writer.lower;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.Cycles;
import dev.jspirv.ir.analysis.Users;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.writer.infer.Callees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An {@code alloca} in a loop gives new memory in each round, and a SPIR-V variable the same. That
 * shows only if an address outlives its round. The size of such an {@code alloca} is made a
 * computed one, so that it is emitted as an array of variable length.
 */
final class LoopAllocas {
  // Lifetimes that overlap are each walked, so their sum is limited to keep the time linear.
  private static final long STEPS = 1 << 24;
  private static final long STEPS_PER_VALUE = 64;

  private final IrBuilder builder;
  private final Callees callees;
  private final Users users;
  private @Nullable KeptAddresses kept;
  private long steps;

  /** The values that may reach memory, or a phi in the blocks that were visited so far. */
  private final BitSet carried = new BitSet();

  LoopAllocas(IrBuilder builder, Callees callees) {
    this.builder = builder;
    this.callees = callees;
    users = new Users(builder.module());
  }

  /** Takes the functions that have an {@code alloca} outside their entry block. */
  void rewrite(Set<Function> functions) {
    List<Alloca> outliving = new ArrayList<>();
    for (Function function : functions) {
      ControlFlowGraph graph = new ControlFlowGraph(function);
      Cycles cycles = new Cycles(graph);
      boolean restores = restoresStack(function);
      for (Alloca alloca : escaping(graph, cycles)) {
        boolean mayBeFreed = restores || endsLife(alloca);
        if (!mayBeFreed || reachesNextRound(alloca, cycles)) {
          outliving.add(alloca);
        }
      }
    }
    for (Alloca alloca : outliving) {
      computeSize(alloca);
    }
  }

  private boolean reachesNextRound(Alloca alloca, Cycles cycles) {
    long limit = STEPS + STEPS_PER_VALUE * builder.module().valueCount();
    if (steps > limit) {
      throw new IrException(
          "the lifetimes of the allocas in loops add up to more than " + limit + " instructions",
          alloca);
    }
    LiveRange range = new LiveRange(alloca, cycles, callees);
    boolean reaches = range.reachesNextRound();
    steps += range.length();
    return reaches;
  }

  private boolean restoresStack(Function function) {
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        if (at instanceof Call call && callees.intrinsic(call.callee()) == Intrinsic.STACKRESTORE) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean endsLife(Alloca alloca) {
    for (Instruction user : users.of(alloca)) {
      if (Intrinsic.calledBy(user) == Intrinsic.LIFETIME_END) {
        return true;
      }
    }
    return false;
  }

  /**
   * The allocas of a fixed size on a cycle whose address may be had in a later round. In reverse
   * post-order, only an edge that closes a cycle leads to a phi that comes earlier.
   */
  private List<Alloca> escaping(ControlFlowGraph graph, Cycles cycles) {
    List<Alloca> found = new ArrayList<>();
    carryStoredValues(graph);
    for (BasicBlock block : graph.reversePostOrder()) {
      for (Instruction at : block) {
        if (at instanceof Phi) {
          carry(at);
        } else if (at instanceof Alloca alloca
            && alloca.count() instanceof Constant
            && cycles.groupOf(block) != Cycles.NONE
            && (carried.get(alloca.index()) || kept().contains(alloca))) {
          found.add(alloca);
        }
      }
    }
    return found;
  }

  private KeptAddresses kept() {
    if (kept == null) {
      kept = new KeptAddresses(builder.module(), users, callees);
    }
    return kept;
  }

  private void carryStoredValues(ControlFlowGraph graph) {
    for (BasicBlock block : graph.reversePostOrder()) {
      for (Instruction at : block) {
        if (at.opcode() == Opcode.STORE) {
          carry(at.operand(0));
        }
      }
    }
  }

  /** Marks a value, and all in its function that it may have an address from. */
  private void carry(Value root) {
    Deque<Value> pending = new ArrayDeque<>();
    for (Value value = root; value != null; value = pending.poll()) {
      if (value instanceof Instruction at && !carried.get(at.index())) {
        carried.set(at.index());
        if (KeptAddresses.passesOnAddresses(at)) {
          pending.addAll(List.of(at.operands()));
        }
      }
    }
  }

  private void computeSize(Alloca alloca) {
    builder.moveBefore(alloca);
    Value count = builder.binary(Opcode.ADD, alloca.count(), 0);
    Alloca array =
        new Alloca(
            builder.module(), alloca.type(), alloca.allocatedType(), count, alloca.alignment());
    builder.insert(array).setAttachments(alloca.attachments());
    alloca.supersedeWith(array);
  }
}
