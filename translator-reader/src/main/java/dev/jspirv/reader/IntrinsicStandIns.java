package dev.jspirv.reader;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the functions that a writer made in place of intrinsics, such as {@code
 * spirv.llvm_bswap_i32}, so that their calls become calls of the intrinsic again.
 */
final class IntrinsicStandIns {
  private static final String PREFIX = "spirv.llvm_";

  private IntrinsicStandIns() {}

  /** The intrinsic that a function stands in for, or null. */
  static @Nullable IntrinsicSignature intrinsic(ModuleReader in, int function) {
    String name = in.symbols.name(function);
    if (name == null || !name.startsWith(PREFIX)) {
      return null;
    }
    return IntrinsicSignature.forName("llvm." + name.substring(PREFIX.length()).replace('_', '.'));
  }

  /** The declaration of the intrinsic, or null if a call with these arguments cannot use it. */
  static @Nullable Function declare(
      IrModule module, IntrinsicSignature intrinsic, Type result, Value[] arguments) {
    List<Type> parameters = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      parameters.add(arguments[i].type());
    }
    TypeTable types = module.types();
    Type returned =
        result instanceof StructType struct ? types.literalStruct(struct.fields(), false) : result;
    FunctionType signature = types.function(returned, parameters);
    List<Type> overloads = intrinsic.overloads(signature, types);
    if (overloads == null) {
      return null;
    }
    for (int position : intrinsic.immediateParameters()) {
      if (arguments[position].kind() != ValueKind.INTEGER) {
        return null;
      }
    }
    return intrinsic.declare(module, overloads);
  }
}
