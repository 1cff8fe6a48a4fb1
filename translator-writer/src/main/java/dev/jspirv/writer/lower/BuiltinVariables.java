package dev.jspirv.writer.lower;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.BuiltIn;
import java.util.LinkedHashMap;
import java.util.Map;

/** Replaces calls such as {@code __spirv_BuiltInGlobalInvocationId(0)} by loads of a variable. */
final class BuiltinVariables {
  private static final int DIMENSIONS = 3;

  private final IrBuilder builder;
  private final Map<Function, GlobalVariable> variables = new LinkedHashMap<>();

  BuiltinVariables(IrBuilder builder) {
    this.builder = builder;
  }

  void replace(Call call, Function accessor, BuiltIn builtIn) {
    Type result = call.type();
    boolean indexed = call.argumentCount() == 1 && call.argument(0).type().isInteger();
    if (call.argumentCount() > (indexed ? 1 : 0)
        || !(indexed ? result : result.scalar()).isInteger()) {
      throw new IrException(
          "InvalidFunctionCall: "
              + accessor.symbol()
              + " does not have the type of a builtin variable",
          call);
    }
    Type type = indexed ? builder.types().vector(result, isMask(builtIn) ? 4 : DIMENSIONS) : result;
    GlobalVariable variable = variables.get(accessor);
    if (variable == null) {
      variable = declare(SpirvBuiltin.nameOf(accessor), type, call);
      variables.put(accessor, variable);
    }
    builder.moveBefore(call);
    Value value = builder.load(type, variable, builder.module().dataLayout().abiAlignment(type));
    call.supersedeWith(indexed ? component(value, call.argument(0), builtIn) : value);
  }

  /** Deletes the functions whose calls were replaced. */
  void eraseAccessors() {
    for (Function accessor : variables.keySet()) {
      accessor.erase();
    }
  }

  private GlobalVariable declare(String name, Type type, Call use) {
    IrModule module = builder.module();
    if (module.global(name) instanceof GlobalVariable known && known.valueType().equals(type)) {
      return known;
    }
    if (module.global(name) instanceof Function unmangled) {
      unmangled.rename(name + ".accessor");
    }
    GlobalVariable variable = module.addVariable(name, type, AddressSpaces.INPUT);
    variable.setConstant(true);
    variable.setSourceOffset(use.sourceOffset());
    return variable;
  }

  /** As OpenCL C says, a dimension past the last has size 1, and every index in it is 0. */
  private Value component(Value vector, Value dimension, BuiltIn builtIn) {
    ConstantTable constants = builder.constants();
    long count = vector.type().memberCount();
    Constant first = constants.zero(dimension.type());
    Value exists;
    Value lane;
    if (dimension instanceof ConstantInt known) {
      boolean inRange = Long.compareUnsigned(known.unsigned(), count) < 0;
      exists = constants.bool(inRange);
      lane = inRange ? dimension : first;
    } else {
      exists = builder.compare(Predicate.ULT, dimension, constants.integer(first.type(), count));
      lane = builder.select(exists, dimension, first);
    }
    Value component = builder.extractElement(vector, lane);
    return builder.select(
        exists, component, constants.integer(component.type(), isSize(builtIn) ? 1 : 0));
  }

  private static boolean isSize(BuiltIn builtIn) {
    return switch (builtIn) {
      case GlobalSize, WorkgroupSize, EnqueuedWorkgroupSize, NumWorkgroups -> true;
      default -> false;
    };
  }

  private static boolean isMask(BuiltIn builtIn) {
    return builtIn.value() >= BuiltIn.SubgroupEqMask.value()
        && builtIn.value() <= BuiltIn.SubgroupLtMask.value();
  }
}
