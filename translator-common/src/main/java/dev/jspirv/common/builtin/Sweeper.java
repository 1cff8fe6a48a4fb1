package dev.jspirv.common.builtin;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deletes those of the values that it was given that end up unused. */
final class Sweeper {
  private final IrModule module;
  private final List<Instruction> instructions = new ArrayList<>();
  private final List<GlobalValue> globals = new ArrayList<>();
  private int[] uses = {};

  Sweeper(IrModule module) {
    this.module = module;
  }

  /** Takes a declaration, or an instruction without side effects, after those that it uses. */
  void add(Value value) {
    if (value instanceof Instruction instruction) {
      instructions.add(instruction);
    } else if (value instanceof GlobalValue global) {
      globals.add(global);
    }
  }

  /** Counts the uses in a function while it is still in the cache, and deletes its instructions. */
  void sweep(Function function) {
    if (function.isDeclaration()) {
      return;
    }
    makeRoom();
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction user = block.first(); user != null; user = user.next()) {
        countOperands(user, 1);
      }
    }
    for (int i = instructions.size() - 1; i >= 0; i--) {
      Instruction instruction = instructions.get(i);
      if (instruction.isInserted() && uses[instruction.index()] == 0) {
        countOperands(instruction, -1);
        instruction.erase();
      }
    }
    instructions.clear();
  }

  void sweepGlobals() {
    makeRoom();
    for (GlobalVariable variable : module.variables()) {
      count(variable.initializer(), 1);
    }
    for (GlobalAlias alias : module.aliases()) {
      count(alias.target(), 1);
    }
    for (GlobalValue global : globals) {
      if (!global.isErased() && uses[global.index()] == 0) {
        global.erase();
      }
    }
  }

  private void makeRoom() {
    if (uses.length < module.valueCount()) {
      uses = Arrays.copyOf(uses, module.valueCapacity());
    }
  }

  private void countOperands(Instruction user, int change) {
    for (int i = 0; i < user.operandCount(); i++) {
      count(user.operand(i), change);
    }
  }

  /** A constant uses its own operands for as long as anything uses it. */
  private void count(@Nullable Value value, int change) {
    if (value == null) {
      return;
    }
    int now = uses[value.index()] += change;
    if (now == Math.max(change, 0) && value instanceof Constant constant) {
      for (int i = 0; i < constant.operandCount(); i++) {
        count(constant.operand(i), change);
      }
    }
  }
}
