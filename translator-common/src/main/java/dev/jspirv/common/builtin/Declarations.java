package dev.jspirv.common.builtin;

import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The builtins that were declared in one module, so that a repeated call builds no name. */
final class Declarations {
  /** Everything that determines a builtin's symbol and signature. */
  static final class Key {
    private final Object builtin;
    private final long variant;
    private final Type result;
    private final Type[] operands;

    /** {@code builtin} is an instruction or an OpenCL name. */
    Key(Object builtin, long variant, Type result, Type[] operands) {
      this.builtin = builtin;
      this.variant = variant;
      this.result = result;
      this.operands = operands;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && builtin.equals(key.builtin)
          && variant == key.variant
          && result.equals(key.result)
          && Arrays.equals(operands, key.operands);
    }

    @Override
    public int hashCode() {
      int hash = builtin.hashCode() * 31 + Long.hashCode(variant);
      return (hash * 0x9E3779B1 + result.hashCode()) * 0x9E3779B1 + Arrays.hashCode(operands);
    }
  }

  private final IrModule module;
  private final Map<Key, Function> byKey = new HashMap<>();

  /** Those that needed a suffix, by the symbol that was asked for and then by signature. */
  private final Map<List<Object>, Function> displaced = new HashMap<>();

  Declarations(IrModule module) {
    this.module = module;
  }

  @Nullable Function find(Key key, Value[] arguments) {
    Function function = byKey.get(key);
    // A handle can be a target type in one call and a bare pointer in the next.
    for (int i = 0; function != null && i < arguments.length; i++) {
      if (!function.signature().parameter(i).equals(arguments[i].type())) {
        return null;
      }
    }
    return function;
  }

  void remember(Key key, Function function) {
    byKey.put(new Key(key.builtin, key.variant, key.result, key.operands.clone()), function);
  }

  /** Finds or adds a declaration. If the symbol is something else's, the new one gets a suffix. */
  Function declare(String symbol, FunctionType signature, AttributeList attributes) {
    Function holder = module.function(symbol);
    if (holder != null && holder.isDeclaration() && holder.signature().equals(signature)) {
      return holder;
    }
    if (holder == null) {
      return add(symbol, signature, attributes);
    }
    List<Object> request = List.of(symbol, signature);
    Function function = displaced.get(request);
    if (function == null) {
      function = add(symbol, signature, attributes);
      displaced.put(request, function);
    }
    return function;
  }

  private Function add(String symbol, FunctionType signature, AttributeList attributes) {
    Function function = module.addFunction(symbol, signature);
    function.setCallingConvention(CallingConvention.SPIR_FUNC);
    function.setAttributes(module.attributes().intern(attributes));
    return function;
  }

  static List<Type> typesOf(Value[] values) {
    List<Type> types = new ArrayList<>(values.length);
    for (Value value : values) {
      types.add(value.type());
    }
    return types;
  }
}
