package dev.jspirv.common.mangle;

import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/**
 * Goes between LLVM types and the types of mangled names. On the LLVM side a {@link
 * TypedPointerType} stands for a pointer whose pointee is known.
 */
public enum TypeBridge {
  /** Spells handles as OpenCL C does: {@code ocl_image2d_ro}. */
  OPENCL,
  /** Spells handles as SPIR-V friendly IR does: a pointer to {@code __spirv_Image__void_1_0...}. */
  FRIENDLY;

  /** Pointers nested deeper than this are spelled as pointers to bytes. */
  private static final int MAX_INDIRECTION = 16;

  /** The {@linkplain Flavor#PLAIN plain} spelling of a type. An unknown pointee is {@code char}. */
  public CType toC(Type type) {
    return toC(type, 0);
  }

  private CType toC(Type type, int depth) {
    if (depth > MAX_INDIRECTION) {
      return Scalar.CHAR;
    } else if (type instanceof VectorType vector) {
      return new CType.Vector(toC(vector.scalar(), depth + 1), vector.length());
    } else if (type instanceof TypedPointerType pointer) {
      return new CType.Pointer(toC(pointer.pointee(), depth + 1), pointer.addressSpace());
    } else if (type instanceof PointerType pointer) {
      return new CType.Pointer(Scalar.CHAR, pointer.addressSpace());
    } else if (type instanceof ArrayType array) {
      return new CType.Pointer(toC(array.element(), depth + 1), 0);
    } else if (type instanceof TargetType target) {
      return this == OPENCL ? Handles.openCl(target) : Handles.friendly(target);
    } else if (type instanceof StructType struct) {
      String name = struct.name();
      return new CType.Named(name != null ? name : "structtype");
    }
    Scalar scalar = scalar(type);
    return scalar != null ? scalar : Scalar.INT;
  }

  /** The signed scalar that an LLVM type is, if OpenCL has it. */
  public static @Nullable Scalar scalar(Type type) {
    return switch (type.kind()) {
      case VOID -> Scalar.VOID;
      case HALF -> Scalar.HALF;
      case BFLOAT -> Scalar.BFLOAT;
      case FLOAT -> Scalar.FLOAT;
      case DOUBLE -> Scalar.DOUBLE;
      case INTEGER -> Scalar.integer(type.bits());
      default -> null;
    };
  }

  /** The LLVM type that a mangled type describes, or null if the name does not tell. */
  public static @Nullable Type toIr(CType type, TypeTable types) {
    if (type instanceof Scalar scalar) {
      return scalarToIr(scalar, types);
    } else if (type instanceof CType.Vector vector) {
      Type element = toIr(vector.element(), types);
      boolean valid = element != null && element.bits() != 0 && vector.length() > 0;
      return element != null && valid ? types.vector(element, vector.length()) : null;
    } else if (type instanceof CType.Atomic atomic) {
      return toIr(atomic.value(), types);
    } else if (type instanceof CType.Pointer pointer) {
      return pointerToIr(pointer, types);
    } else if (type instanceof CType.Named named) {
      return namedToIr(named.name(), types);
    }
    return null;
  }

  /** The handle that a pointer to this struct stood for before LLVM had target types, if any. */
  public static @Nullable Type handleOf(StructType struct, TypeTable types) {
    String name = struct.name();
    return name != null && struct.isOpaque() ? Handles.fromStruct(name, types) : null;
  }

  private static @Nullable Type scalarToIr(Scalar scalar, TypeTable types) {
    return switch (scalar) {
      case VOID -> types.voidType();
      case HALF -> types.half();
      case BFLOAT -> types.primitive(TypeKind.BFLOAT);
      case FLOAT -> types.f32();
      case DOUBLE -> types.f64();
      case OTHER -> null;
      default -> types.integer(scalar.bits());
    };
  }

  private static @Nullable Type pointerToIr(CType.Pointer pointer, TypeTable types) {
    if (pointer.pointee() instanceof CType.Named named) {
      Type handle = Handles.fromFriendly(named.name(), types);
      if (handle != null) {
        return handle;
      }
    }
    boolean bytes = pointer.pointee() == Scalar.VOID || pointer.pointee() == Scalar.BOOL;
    Type pointee = bytes ? types.i8() : toIr(pointer.pointee(), types);
    return pointee == null ? null : types.typedPointer(pointee, pointer.addressSpace());
  }

  private static @Nullable Type namedToIr(String name, TypeTable types) {
    Type handle = Handles.fromOpenCl(name, types);
    if (handle != null) {
      return handle;
    }
    for (String keyword : new String[] {"", "struct.", "class."}) {
      StructType struct = types.structNamed(keyword + name);
      if (struct != null) {
        return struct;
      }
    }
    return null;
  }
}
