package dev.jspirv.writer.lower;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.Users;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import dev.jspirv.writer.infer.Callees;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * The values that may carry an address to where it can be had later: into memory, or to code that
 * the module lacks. They are found backwards from there, so each is visited once.
 */
final class KeptAddresses {
  private final Users users;
  private final Callees callees;
  private final BitSet kept = new BitSet();
  private final Deque<Value> pending = new ArrayDeque<>();

  /** The variables that are only loaded and stored, whose content ends with their function. */
  private final BitSet slots = new BitSet();

  KeptAddresses(IrModule module, Users users, Callees callees) {
    this.users = users;
    this.callees = callees;
    for (Function function : module.functions()) {
      for (BasicBlock block : function) {
        for (Instruction at : block) {
          visit(at);
        }
      }
    }
    spread();
  }

  boolean contains(Alloca alloca) {
    // A slot is marked for what it holds.
    return kept.get(alloca.index()) && !slots.get(alloca.index());
  }

  /** Marks all that the marked values may have an address from. */
  private void spread() {
    while (!pending.isEmpty()) {
      Value next = pending.remove();
      if (next instanceof Argument argument) {
        markPassedFor(argument);
      } else if (next instanceof Instruction instruction) {
        markSources(instruction);
      }
    }
  }

  private void visit(Instruction at) {
    switch (at.opcode()) {
      case ALLOCA -> slots.set(at.index(), isSlot((Alloca) at));
      case STORE, ATOMIC_RMW, CMPXCHG -> {
        MemoryAccess access = (MemoryAccess) at;
        if (!slots.get(access.pointer().index())) {
          mark(access.value());
        }
      }
      case RET -> {
        // No caller looks for an address in a number.
        if (at.operandCount() > 0 && isNumeric(at.operand(0).type())) {
          mark(at.operand(0));
        }
      }
      case CALL -> visitCall((Call) at);
      default -> {}
    }
  }

  private boolean isSlot(Alloca alloca) {
    for (Instruction user : users.of(alloca)) {
      boolean isFilled = user.opcode() == Opcode.STORE && !user.operand(0).equals(alloca);
      boolean isHinted = Intrinsic.marksLifetime(user);
      if (!isFilled && !isHinted && user.opcode() != Opcode.LOAD) {
        return false;
      }
    }
    return true;
  }

  private void visitCall(Call call) {
    Function callee = call.calledFunction();
    if (callee != null && (!callee.isDeclaration() || isBuiltIn(callee))) {
      return;
    }
    for (int i = 0; i < call.argumentCount(); i++) {
      if (mayKeep(call.attributes().parameter(i))
          && (callee == null || mayKeep(callee.attributes().parameter(i)))) {
        mark(call.argument(i));
      }
    }
  }

  private static boolean mayKeep(AttributeSet parameter) {
    return !Captures.isNothing(parameter) && !parameter.has(AttributeKind.BY_VAL);
  }

  private boolean isBuiltIn(Function callee) {
    return callee.isIntrinsic() || callees.builtin(callee) != null;
  }

  private void markPassedFor(Argument argument) {
    for (Instruction user : users.of(argument.function())) {
      if (user instanceof Call call && argument.function().equals(call.calledFunction())) {
        mark(call.argument(argument.position()));
      }
    }
  }

  private void markSources(Instruction at) {
    if (slots.get(at.index())) {
      for (Instruction user : users.of(at)) {
        if (user.opcode() == Opcode.STORE) {
          mark(user.operand(0));
        }
      }
    } else if (passesOnAddresses(at) || (at.opcode() == Opcode.LOAD && isSlotAccess(at))) {
      for (int i = 0; i < at.operandCount(); i++) {
        mark(at.operand(i));
      }
    }
  }

  private boolean isSlotAccess(Instruction load) {
    return slots.get(load.operand(0).index());
  }

  /** Whether an instruction's result may hold an address that one of its operands holds. */
  static boolean passesOnAddresses(Instruction at) {
    return switch (at.opcode()) {
      case ALLOCA, LOAD, ATOMIC_RMW, CMPXCHG, ICMP, FCMP -> false;
      case CALL -> !isNumeric(at.type());
      default -> true;
    };
  }

  private static boolean isNumeric(Type type) {
    return type.leaf().bits() != 0;
  }

  private void mark(Value value) {
    if (!kept.get(value.index())) {
      kept.set(value.index());
      pending.add(value);
    }
  }
}
