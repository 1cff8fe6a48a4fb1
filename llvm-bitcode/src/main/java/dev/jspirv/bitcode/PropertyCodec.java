package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Visibility;
import dev.jspirv.ir.type.TypeKind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers of the properties of types, globals and memory accesses, in both directions. */
final class PropertyCodec {
  /** The code models, numbered from 1. */
  static final List<String> CODE_MODELS = List.of("tiny", "small", "kernel", "medium", "large");

  /** The linkages by code. Of several codes for one linkage, the last is the current one. */
  private static final @Nullable Linkage[] LINKAGES = {
    Linkage.EXTERNAL,
    Linkage.WEAK,
    Linkage.APPENDING,
    Linkage.INTERNAL,
    Linkage.LINKONCE,
    null,
    null,
    Linkage.EXTERN_WEAK,
    Linkage.COMMON,
    Linkage.PRIVATE,
    Linkage.WEAK_ODR,
    Linkage.LINKONCE_ODR,
    Linkage.AVAILABLE_EXTERNALLY,
    null,
    null,
    null,
    Linkage.WEAK,
    Linkage.WEAK_ODR,
    Linkage.LINKONCE,
    Linkage.LINKONCE_ODR
  };

  /** The kind of type that each record without operands stands for. */
  private static final @Nullable TypeKind[] PRIMITIVES = new TypeKind[TypeCode.X86_AMX + 1];

  private static final int ADDRESS_SPACES = 1 << 24;
  private static final int MAX_ALIGNMENT_SHIFT = 32;

  static {
    PRIMITIVES[TypeCode.VOID] = TypeKind.VOID;
    PRIMITIVES[TypeCode.LABEL] = TypeKind.LABEL;
    PRIMITIVES[TypeCode.METADATA] = TypeKind.METADATA;
    PRIMITIVES[TypeCode.TOKEN] = TypeKind.TOKEN;
    PRIMITIVES[TypeCode.X86_AMX] = TypeKind.X86_AMX;
    PRIMITIVES[TypeCode.HALF] = TypeKind.HALF;
    PRIMITIVES[TypeCode.BFLOAT] = TypeKind.BFLOAT;
    PRIMITIVES[TypeCode.FLOAT] = TypeKind.FLOAT;
    PRIMITIVES[TypeCode.DOUBLE] = TypeKind.DOUBLE;
    PRIMITIVES[TypeCode.X86_FP80] = TypeKind.X86_FP80;
    PRIMITIVES[TypeCode.FP128] = TypeKind.FP128;
    PRIMITIVES[TypeCode.PPC_FP128] = TypeKind.PPC_FP128;
  }

  private PropertyCodec() {}

  static TypeKind primitive(int code) {
    return OperatorCodec.lookUp(PRIMITIVES, code, "kind of type");
  }

  static int code(TypeKind primitive) {
    return Arrays.asList(PRIMITIVES).indexOf(primitive);
  }

  static Linkage linkage(long code) {
    return OperatorCodec.lookUp(LINKAGES, code, "linkage");
  }

  static int code(Linkage linkage) {
    return Arrays.asList(LINKAGES).lastIndexOf(linkage);
  }

  static int addressSpace(long number) {
    return Operands.below(number, ADDRESS_SPACES, "address space");
  }

  /** Returns an alignment in bytes, or 0 if none is stated. */
  static long alignment(long code) {
    return 1L << Operands.below(code, MAX_ALIGNMENT_SHIFT + 2, "alignment") >>> 1;
  }

  static int alignmentCode(long alignment) {
    return Long.SIZE - Long.numberOfLeadingZeros(alignment);
  }

  /** Tells whether a global is {@code dso_local} whether or not it says so. */
  static boolean impliesDsoLocal(GlobalValue global) {
    return global.hasLocalLinkage()
        || (global.visibility() != Visibility.DEFAULT && global.linkage() != Linkage.EXTERN_WEAK);
  }
}
