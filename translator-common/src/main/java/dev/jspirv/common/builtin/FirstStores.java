package dev.jspirv.common.builtin;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a function first stores through each pointer, in whichever address space it is seen. */
final class FirstStores {
  private final Map<Value, Instruction> stores = new HashMap<>();

  FirstStores(Function function) {
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        if (at.opcode() == Opcode.STORE) {
          stores.putIfAbsent(Operands.withoutCasts(at.operand(1)), at);
        }
      }
    }
  }

  @Nullable Value into(Value variable) {
    Instruction store = stores.get(variable);
    return store == null ? null : store.operand(0);
  }
}
