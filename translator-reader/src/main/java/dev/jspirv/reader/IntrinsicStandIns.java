package dev.jspirv.reader;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the functions that a writer made in place of intrinsics, such as {@code
 * spirv.llvm_bswap_i32}, so that their calls become calls of the intrinsic again.
 */
final class IntrinsicStandIns {
  private static final String PREFIX = "spirv.llvm_";

  /** An intrinsic's declaration, and the parameters that take only constants. */
  private record Original(Function declaration, int[] immediates) {}

  private final ModuleReader in;
  private final Map<Integer, Original> originals = new HashMap<>();

  IntrinsicStandIns(ModuleReader in) {
    this.in = in;
  }

  /** The intrinsic that a function is named for, or null. */
  @Nullable IntrinsicSignature intrinsic(int function) {
    String name = in.symbols.name(function);
    if (!name.startsWith(PREFIX)) {
      return null;
    }
    return IntrinsicSignature.forName("llvm." + name.substring(PREFIX.length()).replace('_', '.'));
  }

  /** The intrinsic to call in place of a function, or null if the function itself is needed. */
  @Nullable Function original(int function, Value[] arguments) {
    Original original = originals.get(function);
    original = original != null ? original : declare(function);
    if (original == null || arguments.length != original.declaration.arguments().size()) {
      return null;
    }
    for (int position : original.immediates) {
      if (arguments[position].kind() != ValueKind.INTEGER) {
        return null;
      }
    }
    return original.declaration;
  }

  private @Nullable Original declare(int function) {
    IntrinsicSignature intrinsic = intrinsic(function);
    if (intrinsic == null) {
      return null;
    }
    TypeTable types = in.module.types();
    FunctionType own = in.functions.signature(function);
    Type result =
        own.result() instanceof StructType struct && !struct.isPacked()
            ? types.literalStruct(struct.fields(), false)
            : own.result();
    List<Type> overloads = intrinsic.overloads(types.function(result, own.parameters()), types);
    if (overloads == null) {
      return null;
    }
    Original original =
        new Original(intrinsic.declare(in.module, overloads), intrinsic.immediateParameters());
    originals.put(function, original);
    return original;
  }
}
