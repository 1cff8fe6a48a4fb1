package dev.jspirv.common.builtin;

import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Demangler;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function's LLVM parameters, with what its mangled name adds to them. */
final class Signature {
  private final Type[] types;
  private final boolean[] unsigned;
  private final boolean[] misnamed;
  private final boolean hasUserTypes;

  Signature(Function function) {
    types = function.signature().parameters().toArray(new Type[0]);
    unsigned = new boolean[types.length];
    misnamed = new boolean[types.length];
    List<CType> mangled = Demangler.parameters(function.symbol());
    int first = hiddenParameters(function);
    boolean foreign = false;
    for (int i = first; i < Math.min(types.length, first + mangled.size()); i++) {
      CType parameter = mangled.get(i - first);
      unsigned[i] = parameter.isUnsigned();
      Type described =
          types[i].isPointer() ? TypeBridge.toIr(parameter, function.module().types()) : null;
      misnamed[i] =
          described instanceof TypedPointerType typed
              && typed.addressSpace() != 0
              && typed.addressSpace() != ((PointerType) types[i]).addressSpace();
      types[i] = refine(types[i], described, function.module().types());
      foreign |= parameter.base() instanceof CType.Named named && !isOpenClType(named.name());
    }
    hasUserTypes = foreign;
  }

  /** One if the function returns through an {@code sret} pointer, which its name does not show. */
  static int hiddenParameters(Function function) {
    return function.attributes().parameter(0).has(AttributeKind.SRET) ? 1 : 0;
  }

  private static Type refine(Type declared, @Nullable Type described, TypeTable types) {
    if (!(declared instanceof PointerType pointer)) {
      return declared;
    }
    if (described instanceof TypedPointerType typed) {
      return types.typedPointer(typed.pointee(), pointer.addressSpace());
    }
    return described instanceof TargetType ? described : declared;
  }

  private static boolean isOpenClType(String name) {
    return name.startsWith("ocl_")
        || name.startsWith("memory_")
        || name.startsWith("intel_")
        || name.startsWith(SpirvBuiltin.PREFIX);
  }

  /**
   * A parameter's type, which for a {@code ptr} is a typed pointer or a handle if that is known.
   */
  Type type(int parameter) {
    return types[parameter];
  }

  /** Whether the name gives a pointer another address space, and so describes another overload. */
  boolean isMisnamed(int parameter) {
    return misnamed[parameter];
  }

  boolean isUnsigned(int parameter) {
    return parameter < unsigned.length && unsigned[parameter];
  }

  /** Whether a parameter has a class or enum type that no builtin takes. */
  boolean hasUserTypes() {
    return hasUserTypes;
  }
}
