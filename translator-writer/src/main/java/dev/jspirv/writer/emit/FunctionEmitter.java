package dev.jspirv.writer.emit;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.hook.MappingRows;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.common.mapping.FunctionDecoration;
import dev.jspirv.common.mapping.FunctionHint;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.spirv.generated.FunctionControl;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.FunctionBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Declares functions and their parameters. Functions are written in the order of first request. */
final class FunctionEmitter {
  private final Emission out;
  private final Map<Function, FunctionBuilder> unfinished = new LinkedHashMap<>();

  FunctionEmitter(Emission out) {
    this.out = out;
  }

  static boolean isEntryPoint(Function function) {
    return function.isKernel() && !function.isDeclaration();
  }

  int id(Function function) {
    if (out.idOf(function) == 0) {
      Object origin = out.gate.origin();
      out.gate.setOrigin(function);
      declare(function);
      out.gate.setOrigin(origin);
    }
    return out.idOf(function);
  }

  /** Where the blocks of a definition go. Ask once. */
  FunctionBuilder takeBody(Function function) {
    id(function);
    return requireNonNull(unfinished.remove(function));
  }

  /** A definition that has been asked for and whose body has not been taken, if there is one. */
  @Nullable Function nextUnfinished() {
    return unfinished.isEmpty() ? null : unfinished.keySet().iterator().next();
  }

  private void declare(Function function) {
    FunctionType signature = out.pointees.signatureOf(function);
    AttributeList attributes = function.attributes();
    int type = out.types.function(signature, attributes);
    int control = control(function);
    FunctionBuilder builder = out.spirv.newFunction();
    int id =
        out.spirv
            .begin(Op.Function, out.type(signature.result()))
            .add(control)
            .add(type)
            .emit(builder.header());
    out.setId(function, id);
    if (!isEntryPoint(function)) {
      out.bind(function, id);
      out.decorations.linkage(function, id);
    }
    for (Argument argument : function.arguments()) {
      declare(argument, builder);
    }
    out.decorations.attributes(attributes.result(), id);
    if (!function.isDeclaration()) {
      unfinished.put(function, builder);
    }
    for (WriterHooks hook : out.hooks) {
      for (FunctionDecoration row : hook.functionDecorations()) {
        out.decorations.hint(row, function, id);
      }
      hook.afterFunction(function, id, out);
    }
    out.decorations.stated(function, id);
    if (!isEntryPoint(function)) {
      out.decorations.statedOfParameters(function);
    }
  }

  /** The hints that the function has and the options allow. */
  private int control(Function function) {
    List<FunctionHint> hints = MappingRows.allFunctionHints(out.hooks);
    int control = FunctionHint.encode(hints, function.attributes().function());
    for (WriterHooks hook : out.hooks) {
      control |= hook.functionControl(function, out);
    }
    return out.allowedBits(FunctionControl.TABLE, control);
  }

  private void declare(Argument argument, FunctionBuilder function) {
    AttributeSet attributes = argument.attributes();
    int type = out.types.parameter(out.typeOf(argument), attributes);
    int id =
        out.bind(argument, out.spirv.begin(Op.FunctionParameter, type).emit(function.header()));
    out.decorations.parameter(argument, id);
  }
}
