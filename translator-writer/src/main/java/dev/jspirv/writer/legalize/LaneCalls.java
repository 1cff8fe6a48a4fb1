package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a call of an intrinsic that works lane by lane into one call for each lane. */
final class LaneCalls {
  private LaneCalls() {}

  /** The result, or null if the call has no vectors or its intrinsic does not take scalars. */
  static @Nullable Value split(Code code, Call call, Function callee) {
    boolean several = call.type() instanceof StructType;
    List<Type> results = several ? call.type().parts() : List.of(call.type());
    Function scalar =
        !results.isEmpty() && results.get(0).isVector() ? scalarForm(code, callee, results) : null;
    if (scalar == null) {
      return null;
    }
    Value[][] lanes = new Value[results.size()][code.laneCount(results.get(0))];
    for (int lane = 0; lane < lanes[0].length; lane++) {
      Value[] arguments = call.arguments();
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = code.lane(arguments[i], lane);
      }
      Call one = code.call(scalar, arguments);
      one.setFlags(call.flags());
      for (int i = 0; i < lanes.length; i++) {
        lanes[i][lane] = several ? code.extractValue(one, i) : one;
      }
    }
    Value[] vectors = new Value[lanes.length];
    for (int i = 0; i < lanes.length; i++) {
      vectors[i] = code.compose(results.get(i), lanes[i]);
    }
    return several ? code.compose(call.type(), vectors) : vectors[0];
  }

  private static @Nullable Function scalarForm(Code code, Function callee, List<Type> results) {
    TypeTable types = code.types();
    Type result =
        results.size() > 1 ? types.literalStruct(scalars(results), false) : results.get(0).scalar();
    return declare(code, callee.symbol(), result, scalars(callee.signature().parameters()));
  }

  /** The intrinsic of this name for other types, or null if it does not take them. */
  static @Nullable Function declare(Code code, String name, Type result, List<Type> parameters) {
    IntrinsicSignature signature = IntrinsicSignature.forName(name);
    if (signature == null) {
      return null;
    }
    List<Type> overloads =
        signature.overloads(code.types().function(result, parameters), code.types());
    return overloads == null ? null : signature.declare(code.module(), overloads);
  }

  /** Calls the intrinsic of this name that takes these arguments. */
  static Call call(Code code, String name, Type result, Value... arguments) {
    List<Type> parameters = new ArrayList<>();
    for (Value argument : arguments) {
      parameters.add(argument.type());
    }
    Function callee = declare(code, name, result, parameters);
    if (callee == null) {
      throw new IrException("there is no " + name + " for " + parameters, code.block());
    }
    return code.call(callee, arguments);
  }

  private static List<Type> scalars(List<Type> types) {
    List<Type> scalars = new ArrayList<>();
    for (Type type : types) {
      scalars.add(type.scalar());
    }
    return scalars;
  }
}
