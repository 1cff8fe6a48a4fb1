package dev.jspirv.writer.lower;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.Cycles;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.writer.infer.Callees;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows the paths from an {@code alloca} on a cycle until its memory is given back. */
final class LiveRange {
  private final Alloca alloca;
  private final Cycles cycles;
  private final Callees callees;
  private final Set<BasicBlock> entered = new HashSet<>();
  private final Deque<Instruction> pending = new ArrayDeque<>();

  // A state of the stack that is saved within the range has the memory in it.
  private final Set<Value> saved = new HashSet<>();
  private final Set<Value> restored = new HashSet<>();

  private int length;

  LiveRange(Alloca alloca, Cycles cycles, Callees callees) {
    this.alloca = alloca;
    this.cycles = cycles;
    this.callees = callees;
  }

  /** Whether the {@code alloca} may run again while its last memory is alive. */
  boolean reachesNextRound() {
    for (Instruction start = alloca.next(); start != null; start = pending.poll()) {
      for (Instruction at = start; at != null && !frees(at); at = at.next()) {
        if (at.equals(alloca)) {
          return true;
        }
        pass(at);
      }
    }
    return !Collections.disjoint(saved, restored);
  }

  /** How many instructions {@link #reachesNextRound} passed. */
  int length() {
    return length;
  }

  private boolean frees(Instruction at) {
    Intrinsic intrinsic = intrinsicOf(at);
    if (intrinsic == Intrinsic.STACKRESTORE
        && intrinsicOf(at.operand(0)) == Intrinsic.STACKSAVE
        && !saved.contains(at.operand(0))) {
      restored.add(at.operand(0));
      return true;
    }
    return intrinsic == Intrinsic.LIFETIME_END && at.operand(0).equals(alloca);
  }

  private void pass(Instruction at) {
    length++;
    if (intrinsicOf(at) == Intrinsic.STACKSAVE) {
      saved.add(at);
    }
    for (int i = 0; i < at.successorCount(); i++) {
      BasicBlock next = at.successor(i);
      if (cycles.groupOf(next) == cycles.groupOf(alloca.block()) && entered.add(next)) {
        pending.add(requireNonNull(next.first()));
      }
    }
  }

  private @Nullable Intrinsic intrinsicOf(Value value) {
    return value instanceof Call call ? callees.intrinsic(call.callee()) : null;
  }
}
