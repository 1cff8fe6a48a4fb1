package dev.jspirv.writer.legalize;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.Users;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.intrinsic.Intrinsic;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Follows the addresses of some variables through a module, to all that must move with them. */
final class PointerFlow {
  private final IrModule module;
  final Users users;

  /** The globals that constants mention, and whose every use is therefore not in sight. */
  private final Set<Value> pinned = new HashSet<>();

  /** The pointers that move, each after the one it was found from. */
  final Set<Value> moved = new LinkedHashSet<>();

  /** The phis, selections, comparisons and calls where a moved pointer may meet another. */
  final Set<Instruction> meetings = new LinkedHashSet<>();

  final Set<Instruction> intrinsicCalls = new LinkedHashSet<>();
  final List<Instruction> casts = new ArrayList<>();
  final Set<Function> callees = new LinkedHashSet<>();

  PointerFlow(IrModule module) {
    this.module = module;
    this.users = new Users(module);
  }

  /** Whether a variable only describes the program, and is no part of it. */
  static boolean isMetadata(GlobalVariable variable) {
    return variable.symbol().startsWith("llvm.") || "llvm.metadata".equals(variable.section());
  }

  /** Finds what must move, and tells whether all of it can. */
  boolean trace(List<GlobalVariable> variables) {
    findPinned();
    Deque<Value> pending = new ArrayDeque<>(variables);
    while (!pending.isEmpty()) {
      Value pointer = pending.remove();
      if (pinned.contains(pointer) || !pointer.type().isPointer()) {
        return false;
      }
      if (moved.add(pointer)) {
        for (Instruction user : users.of(pointer)) {
          if (!follow(pointer, user, pending)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private void findPinned() {
    for (GlobalVariable variable : module.variables()) {
      Constant initializer = variable.initializer();
      if (initializer != null && !isMetadata(variable)) {
        pin(initializer);
      }
    }
    for (Function function : module.functions()) {
      for (BasicBlock block : function) {
        for (Instruction at : block) {
          for (int i = 0; i < at.operandCount(); i++) {
            if (at.operand(i) instanceof CompoundConstant constant) {
              pin(constant);
            }
          }
        }
      }
    }
  }

  private void pin(Constant constant) {
    if (pinned.add(constant)) {
      for (int i = 0; i < constant.operandCount(); i++) {
        pin(constant.operand(i));
      }
    }
  }

  private boolean follow(Value pointer, Instruction user, Deque<Value> pending) {
    return switch (user.opcode()) {
      case LOAD -> true;
      case STORE, ATOMIC_RMW, CMPXCHG -> !((MemoryAccess) user).accessType().equals(pointer.type());
      case GET_ELEMENT_PTR -> pending.add(user);
      case PHI, SELECT -> !meetings.add(user) || pending.add(user);
      case ICMP -> {
        meetings.add(user);
        yield true;
      }
      case ADDR_SPACE_CAST ->
          user.type().equals(module.types().pointer(AddressSpaces.GENERIC)) && casts.add(user);
      case CALL -> followCall(pointer, (Call) user, pending);
      default -> false;
    };
  }

  private boolean followCall(Value pointer, Call call, Deque<Value> pending) {
    Function callee = call.calledFunction();
    Intrinsic intrinsic = callee == null ? null : Intrinsic.of(callee);
    if (intrinsic == Intrinsic.MEMCPY
        || intrinsic == Intrinsic.MEMMOVE
        || intrinsic == Intrinsic.MEMSET) {
      intrinsicCalls.add(call);
      return true;
    }
    if (callee == null || !(callees.contains(callee) || addCallee(callee))) {
      return false;
    }
    for (Argument parameter : callee.arguments()) {
      if (call.argument(parameter.position()).equals(pointer)) {
        if (parameter.attributes().has(AttributeKind.BY_VAL)) {
          return false;
        }
        pending.add(parameter);
      }
    }
    return true;
  }

  /** A function's parameters can change only if all of its calls are in sight. */
  private boolean addCallee(Function callee) {
    if (!callee.hasLocalLinkage() || callee.signature().isVariadic() || pinned.contains(callee)) {
      return false;
    }
    for (Instruction user : users.of(callee)) {
      if (!(user instanceof Call call && callee.equals(call.calledFunction()))) {
        return false;
      }
      meetings.add(user);
    }
    return callees.add(callee);
  }

  /** The operands of a meeting that must be in the moved pointers' address space, but are not. */
  List<Integer> strangers(Instruction meeting) {
    List<Integer> positions = new ArrayList<>();
    Function callee = meeting instanceof Call call ? call.calledFunction() : null;
    int count = callee != null ? callee.arguments().size() : meeting.operandCount();
    for (int i = 0; i < count; i++) {
      Value operand = meeting.operand(i);
      boolean matters =
          callee != null ? moved.contains(callee.arguments().get(i)) : operand.type().isPointer();
      if (matters && !moved.contains(operand)) {
        positions.add(i);
      }
    }
    return positions;
  }
}
