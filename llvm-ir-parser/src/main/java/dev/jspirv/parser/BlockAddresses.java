package dev.jspirv.parser;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes {@code blockaddress} constants, which name a block from outside its function's scope. */
final class BlockAddresses {
  private record Use(Constant function, long block, Placeholder standIn) {}

  private final Source source;
  private final IrModule module;

  /** The uses that still lack their block, by the name of its function. */
  private final Map<Integer, List<Use>> waiting = new LinkedHashMap<>();

  BlockAddresses(Source source, IrModule module) {
    this.source = source;
    this.module = module;
  }

  Constant of(Constant function, long functionName, long block) {
    Use use = new Use(function, block, new Placeholder(module, module.types().label()));
    waiting.computeIfAbsent(Token.value(functionName), name -> new ArrayList<>()).add(use);
    return module.constants().blockAddress(function, use.standIn());
  }

  /** Settles the uses so far of a function whose local names are about to be forgotten. */
  void resolveIn(long functionName, NameTable<Value> locals) {
    List<Use> uses = waiting.isEmpty() ? null : waiting.remove(Token.value(functionName));
    if (uses != null) {
      for (Use use : uses) {
        settle(use, locals.get(Token.value(use.block())));
      }
    }
  }

  /** Settles the uses that came after their function, in which only named blocks can be found. */
  void finish() {
    for (List<Use> uses : waiting.values()) {
      Map<String, BasicBlock> blocks = new HashMap<>();
      if (uses.get(0).function().current() instanceof Function function) {
        for (BasicBlock block : function) {
          blocks.put(block.name(), block);
        }
      }
      for (Use use : uses) {
        if (Token.isNumbered(use.block())) {
          throw source.error(
              use.block(), "cannot take address of numeric label after the function is defined");
        }
        settle(use, blocks.get(source.text(use.block())));
      }
    }
  }

  private void settle(Use use, @Nullable Value block) {
    if (!(block instanceof BasicBlock)) {
      throw source.error(use.block(), "referenced value is not a basic block");
    }
    use.standIn().replaceWith(block);
  }
}
