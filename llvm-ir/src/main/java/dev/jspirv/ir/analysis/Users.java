package dev.jspirv.ir.analysis;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * For each value of a module, the instructions that have it as an operand. Uses inside constants
 * and metadata are not counted.
 */
public final class Users {
  private final int[] first;
  private final List<Instruction> users;

  public Users(IrModule module) {
    first = new int[module.valueCount() + 1];
    List<Instruction> all = new ArrayList<>();
    for (Function function : module.functions()) {
      for (BasicBlock block : function) {
        for (Instruction user = block.first(); user != null; user = user.next()) {
          all.add(user);
          for (int i = 0; i < user.operandCount(); i++) {
            first[user.operand(i).index()]++;
          }
        }
      }
    }
    for (int i = 1; i < first.length; i++) {
      first[i] += first[i - 1];
    }
    Instruction[] sorted = new Instruction[first[first.length - 1]];
    for (int at = all.size() - 1; at >= 0; at--) {
      Instruction user = all.get(at);
      for (int i = 0; i < user.operandCount(); i++) {
        sorted[--first[user.operand(i).index()]] = user;
      }
    }
    users = Arrays.asList(sorted);
  }

  /** The users in the module's order, each as often as it uses the value. */
  public List<Instruction> of(Value value) {
    int index = value.index();
    return index + 1 < first.length ? users.subList(first[index], first[index + 1]) : List.of();
  }
}
