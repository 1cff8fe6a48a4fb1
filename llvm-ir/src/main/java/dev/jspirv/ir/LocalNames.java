package dev.jspirv.ir;

import java.util.HashMap;
import java.util.Map;

/** The names in use in one function. It is built only when a stage first makes up a name. */
final class LocalNames {
  private final Map<String, Value> owners = new HashMap<>();
  private final Function function;

  LocalNames(Function function) {
    this.function = function;
    for (Argument argument : function.arguments()) {
      note(argument);
    }
    for (BasicBlock block : function) {
      note(block);
      for (Instruction instruction : block) {
        note(instruction);
      }
    }
  }

  private void note(Value value) {
    if (value.name() != null) {
      owners.put(value.name(), value);
    }
  }

  String claim(String wanted, Value owner) {
    String name = wanted;
    while (owners.putIfAbsent(name, owner) != null) {
      name = wanted + function.nextSuffix();
    }
    return name;
  }

  void release(Value owner) {
    owners.remove(owner.name(), owner);
  }
}
