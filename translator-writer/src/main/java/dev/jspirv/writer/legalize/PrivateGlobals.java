package dev.jspirv.writer.legalize;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.Users;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.writer.emit.Refusals;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Moves variables out of address space 0, which in SPIR-V belongs to a function's frame.
 *
 * <p>If their addresses are only indexed and accessed, the pointers simply move along. Otherwise
 * any pointer of the module might lead to them, and {@link GenericPointers} takes over.
 */
final class PrivateGlobals {
  private final IrModule module;
  private final Code code;
  private final Users users;

  /** The instructions that the addresses reach, each after the one that it takes its own from. */
  private final Set<Instruction> reached = new LinkedHashSet<>();

  private boolean madeGeneric;

  private PrivateGlobals(IrModule module) {
    this.module = module;
    this.code = new Code(module);
    this.users = new Users(module);
  }

  /** Moves the variables if all their pointers can move along, and tells whether none is left. */
  static boolean relocateIfTraced(Target target) {
    List<GlobalVariable> variables = find(target);
    if (variables.isEmpty()) {
      return true;
    }
    PrivateGlobals globals = new PrivateGlobals(target.module());
    globals.setTextsAside(variables);
    if (variables.isEmpty()) {
      return true;
    } else if (!target.legalizes()) {
      throw Refusals.privateVariable(variables.get(0));
    }
    boolean traced = globals.trace(variables);
    if (traced) {
      globals.move(variables, true);
    }
    return traced;
  }

  /** Moves the variables that {@link #relocateIfTraced} has left. */
  static void relocate(Target target) {
    List<GlobalVariable> variables = find(target);
    PrivateGlobals globals = new PrivateGlobals(target.module());
    boolean traced = globals.trace(variables);
    globals.move(variables, traced);
    if (!traced) {
      GenericPointers.rewrite(target);
    }
  }

  private static List<GlobalVariable> find(Target target) {
    List<GlobalVariable> variables = new ArrayList<>();
    for (GlobalVariable variable : target.module().variables()) {
      if (variable.addressSpace() == AddressSpaces.PRIVATE
          && !isMetadata(variable)
          && !Builtins.isBuiltin(variable)
          && !target.hasGlobal(variable)) {
        variables.add(variable);
      }
    }
    return variables;
  }

  /** Whether a variable only describes the program, and is no part of it. */
  static boolean isMetadata(GlobalVariable variable) {
    return variable.symbol().startsWith("llvm.") || "llvm.metadata".equals(variable.section());
  }

  /** Makes metadata of the variables that only hold the texts of annotations, and removes them. */
  private void setTextsAside(List<GlobalVariable> variables) {
    Set<GlobalVariable> texts = new LinkedHashSet<>();
    for (GlobalVariable variable : variables) {
      boolean isText = variable.hasLocalLinkage() && !users.of(variable).isEmpty();
      for (Instruction user : users.of(variable)) {
        isText &= isAnnotation(user) && !user.operand(0).equals(variable);
      }
      if (isText) {
        texts.add(variable);
      }
    }
    if (!texts.isEmpty() && !isAnyInConstant(List.copyOf(texts))) {
      for (GlobalVariable text : texts) {
        text.setSection("llvm.metadata");
      }
      variables.removeAll(texts);
    }
  }

  private static boolean isAnnotation(Instruction user) {
    Intrinsic intrinsic = Intrinsic.calledBy(user);
    return intrinsic != null && intrinsic.isAnnotation();
  }

  /** Pointers that were not traced become casts back to address space 0. */
  private void move(List<GlobalVariable> variables, boolean traced) {
    boolean readOnly = traced && !madeGeneric;
    for (GlobalVariable variable : variables) {
      readOnly &= variable.isConstant();
    }
    for (GlobalVariable variable : variables) {
      Constant heir = copy(variable, readOnly ? AddressSpaces.CONSTANT : AddressSpaces.GLOBAL);
      for (Instruction user : traced ? users.of(variable) : List.<Instruction>of()) {
        for (int i = 0; i < user.operandCount(); i++) {
          user.setOperand(i, user.operand(i).equals(variable) ? heir : user.operand(i));
        }
      }
      variable.replaceWith(module.constants().cast(Opcode.ADDR_SPACE_CAST, heir, variable.type()));
    }
    if (traced) {
      for (Instruction at : reached) {
        renew(at);
      }
    }
  }

  private boolean isAnyInConstant(List<GlobalVariable> variables) {
    Set<Constant> mentioned = new HashSet<>();
    for (GlobalVariable variable : module.variables()) {
      Constant initializer = variable.initializer();
      if (initializer != null && !isMetadata(variable)) {
        note(initializer, mentioned);
      }
    }
    for (Function function : module.functions()) {
      for (BasicBlock block : function) {
        for (Instruction at : block) {
          for (int i = 0; i < at.operandCount(); i++) {
            if (at.operand(i) instanceof CompoundConstant constant) {
              note(constant, mentioned);
            }
          }
        }
      }
    }
    return !Collections.disjoint(mentioned, variables);
  }

  private static void note(Constant constant, Set<Constant> mentioned) {
    if (mentioned.add(constant)) {
      for (int i = 0; i < constant.operandCount(); i++) {
        note(constant.operand(i), mentioned);
      }
    }
  }

  private boolean trace(List<GlobalVariable> variables) {
    Deque<Value> pending = new ArrayDeque<>(variables);
    while (!pending.isEmpty()) {
      Value pointer = pending.remove();
      for (Instruction user : users.of(pointer)) {
        if (user instanceof GetElementPtr && user.type().isPointer()) {
          reached.add(user);
          pending.add(user);
        } else if (user instanceof Call call && takesAnyPointer(call)) {
          reached.add(call);
        } else if (user.opcode() == Opcode.ADDR_SPACE_CAST) {
          madeGeneric = true;
        } else if (!(user instanceof MemoryAccess access) || !isAddressOnly(pointer, access)) {
          return false;
        }
      }
    }
    return !isAnyInConstant(variables);
  }

  private static boolean isAddressOnly(Value pointer, MemoryAccess access) {
    return access.opcode() == Opcode.LOAD || !access.accessType().equals(pointer.type());
  }

  /** Whether this calls {@code printf} or an intrinsic for blocks of memory. */
  static boolean takesAnyPointer(Call call) {
    if (!(call.callee() instanceof Function callee) || !Builtins.isBuiltin(callee)) {
      return false;
    }
    Intrinsic intrinsic = Intrinsic.of(callee);
    return intrinsic == null
        ? callee.signature().isVariadic()
        : EnumSet.range(Intrinsic.MEMCPY, Intrinsic.MEMSET_PATTERN).contains(intrinsic);
  }

  private Constant copy(GlobalVariable old, int addressSpace) {
    old.erase();
    GlobalVariable heir = module.addVariable(old.name(), old.valueType(), addressSpace);
    heir.copyProperties(old);
    heir.setInitializer(old.initializer());
    heir.setConstant(old.isConstant());
    heir.setExternallyInitialized(old.isExternallyInitialized());
    heir.setAttributes(old.attributes());
    return heir;
  }

  private void renew(Instruction at) {
    code.moveBefore(at);
    if (at instanceof Call call) {
      at.supersedeWith(Builtins.callAgain(code, call, call.arguments()));
    } else {
      at.supersedeWith(code.copyOf(at, at.operand(0).type(), at.operands()));
    }
  }
}
