package dev.jspirv.ir.intrinsic;

import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.ir.type.VectorType;
import java.util.List;
import java.util.Objects;

/** Spells the types that an intrinsic is overloaded on, as in {@code llvm.ldexp.v4f32.v4i32}. */
final class OverloadNames {
  private OverloadNames() {}

  static String of(String base, List<Type> overloads) {
    StringBuilder name = new StringBuilder(base);
    for (Type overload : overloads) {
      append(name.append('.'), overload);
    }
    return name.toString();
  }

  private static StringBuilder append(StringBuilder name, Type type) {
    return switch (type.kind()) {
      case VOID -> name.append("isVoid");
      case LABEL, TOKEN -> name.append(type);
      case METADATA -> name.append("Metadata");
      case X86_AMX -> name.append("x86amx");
      case HALF, FLOAT, DOUBLE, X86_FP80, FP128 -> name.append('f').append(type.bits());
      case BFLOAT -> name.append("bf16");
      case PPC_FP128 -> name.append("ppcf128");
      case INTEGER -> name.append('i').append(type.bits());
      case POINTER -> name.append('p').append(((PointerType) type).addressSpace());
      case TYPED_POINTER -> name.append('p').append(((TypedPointerType) type).addressSpace());
      case ARRAY -> appendParts(name.append('a').append(((ArrayType) type).length()), type);
      case VECTOR -> {
        name.append(((VectorType) type).isScalable() ? "nxv" : "v");
        yield appendParts(name.append(type.memberCount()), type);
      }
      case STRUCT ->
          type instanceof StructType struct && !struct.isLiteral()
              ? name.append("s_").append(Objects.toString(struct.name(), "")).append('s')
              : appendParts(name.append("sl_"), type).append('s');
      case FUNCTION ->
          appendParts(name.append("f_"), type)
              .append(((FunctionType) type).isVariadic() ? "varargf" : "f");
      case TARGET -> appendTarget(name, (TargetType) type);
    };
  }

  private static StringBuilder appendParts(StringBuilder name, Type type) {
    for (Type part : type.parts()) {
      append(name, part);
    }
    return name;
  }

  private static StringBuilder appendTarget(StringBuilder name, TargetType type) {
    name.append('t').append(type.name());
    for (Type parameter : type.typeParameters()) {
      append(name.append('_'), parameter);
    }
    for (int parameter : type.integerParameters()) {
      name.append('_').append(Integer.toUnsignedString(parameter));
    }
    return name.append('t');
  }
}
