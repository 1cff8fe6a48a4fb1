package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.type.FunctionType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Changes the types of functions, which takes a new function for each. */
final class Signatures {
  private Signatures() {}

  /**
   * Replaces each function by one with another signature, in the same place. Calls and the uses of
   * the old arguments are the caller's to mend.
   */
  static void change(IrModule module, Map<Function, FunctionType> signatures) {
    List<Function> order = new ArrayList<>();
    for (Function function : module.functions()) {
      FunctionType signature = signatures.get(function);
      order.add(signature == null ? function : replace(module, function, signature));
    }
    module.reorderFunctions(order);
  }

  private static Function replace(IrModule module, Function old, FunctionType signature) {
    old.erase();
    Function heir = module.addFunction(old.name(), signature, old.addressSpace());
    heir.copyProperties(old);
    heir.setCallingConvention(old.callingConvention());
    heir.setAttributes(old.attributes());
    heir.takeBody(old);
    for (Argument argument : old.arguments()) {
      heir.arguments().get(argument.position()).setName(argument.name());
    }
    old.replaceWith(heir);
    return heir;
  }
}
