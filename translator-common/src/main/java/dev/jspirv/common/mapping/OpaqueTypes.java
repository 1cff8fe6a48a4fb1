package dev.jspirv.common.mapping;

import dev.jspirv.spirv.generated.Op;
import org.jspecify.annotations.Nullable;

/**
 * Pairs target extension types with type instructions. {@code target("spirv.Foo", types...,
 * integers...)} is {@code OpTypeFoo}, whose operands are the parameters in that order. An integer
 * is a literal or an {@code i32} constant, as the grammar says. A type that {@linkplain #wrapsImage
 * wraps an image} has that image's parameters.
 */
public final class OpaqueTypes {
  /** The name of the image type. */
  public static final String IMAGE = "spirv.Image";

  private static final String LLVM_PREFIX = "spirv.";
  private static final String SPIRV_PREFIX = "Type";

  /** The function that makes a sampler of OpenCL C's integer constant. */
  public static final String SAMPLER_INITIALIZER = "__translate_sampler_initializer";

  private OpaqueTypes() {}

  /** The instruction that declares a target type of this name, if any does. */
  public static @Nullable Op instruction(String name) {
    if (!name.startsWith(LLVM_PREFIX)) {
      return null;
    }
    Op op = Op.byName(SPIRV_PREFIX + name.substring(LLVM_PREFIX.length()));
    return op != null && isOpaque(op) ? op : null;
  }

  /** The name of the target type for an {@linkplain #isOpaque opaque} type instruction. */
  public static String name(Op op) {
    return LLVM_PREFIX + op.facts().textSpelling().substring(SPIRV_PREFIX.length());
  }

  /** Whether an instruction declares a type that LLVM has no type of its own for. */
  public static boolean isOpaque(Op op) {
    return switch (op) {
      case TypeVoid, TypeBool, TypeInt, TypeFloat, TypeVector, TypeVectorIdEXT, TypeMatrix -> false;
      case TypeArray, TypeRuntimeArray, TypeStruct, TypeOpaque, TypeFunction -> false;
      case TypePointer, TypeUntypedPointerKHR, TypeTokenINTEL -> false;
      default -> op.facts().isType();
    };
  }

  /** Whether pointers to the target type of this name are untyped when others are. */
  public static boolean hasUntypedPointers(String name) {
    return name.equals("spirv.TaskSequenceINTEL");
  }

  /** Whether the one operand of a type instruction is an image type. */
  public static boolean wrapsImage(Op op) {
    return op == Op.TypeSampledImage || op == Op.TypeVmeImageINTEL;
  }
}
