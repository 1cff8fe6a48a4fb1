package dev.jspirv.writer.legalize;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Removes the parts that a stage computed and nothing turned out to need. */
final class DeadCode {
  private final int firstValue;
  private final int[] uses;

  private DeadCode(IrModule module, int firstValue) {
    this.firstValue = firstValue;
    this.uses = new int[module.valueCount() - firstValue];
  }

  /** Only instructions whose index is at least {@code firstValue} are removed. */
  static void sweep(IrModule module, List<Function> functions, int firstValue) {
    DeadCode dead = new DeadCode(module, firstValue);
    for (Function function : functions) {
      dead.sweep(function);
    }
  }

  private void sweep(Function function) {
    Deque<Instruction> pending = new ArrayDeque<>();
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        for (int i = 0; i < at.operandCount(); i++) {
          if (at.operand(i) instanceof Instruction used && isRemovable(used)) {
            uses[used.index() - firstValue]++;
          }
        }
        if (isRemovable(at)) {
          pending.push(at);
        }
      }
    }
    while (!pending.isEmpty()) {
      Instruction at = pending.pop();
      if (at.isInserted() && uses[at.index() - firstValue] == 0) {
        at.erase();
        for (int i = 0; i < at.operandCount(); i++) {
          if (at.operand(i) instanceof Instruction used
              && isRemovable(used)
              && --uses[used.index() - firstValue] == 0) {
            pending.push(used);
          }
        }
      }
    }
  }

  private boolean isRemovable(Instruction at) {
    if (at.index() < firstValue || at.type().isVoid() || at instanceof Call) {
      return false;
    }
    return !(at instanceof MemoryAccess access) || (!access.isAtomic() && !at.has(Flags.VOLATILE));
  }
}
