package dev.jspirv.common.extension.numeric;

import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cooperative matrices, as {@code target("spirv.CooperativeMatrixKHR", T, scope, rows, columns,
 * use)}.
 */
public final class Matrices {
  public static final String TYPE = "spirv.CooperativeMatrixKHR";

  private Matrices() {}

  /** The type of a matrix's components, or null if this is not a matrix. */
  public static @Nullable Type component(Type type) {
    return type instanceof TargetType target
            && target.name().equals(TYPE)
            && !target.typeParameters().isEmpty()
        ? target.typeParameters().get(0)
        : null;
  }

  /** The type of each number in a scalar, a vector or a matrix. */
  public static Type element(Type type) {
    Type component = component(type);
    return component != null ? component : type.scalar();
  }

  /** The scalar, vector or matrix that is like {@code shape} but holds other numbers. */
  static Type withElement(TypeTable types, Type shape, Type element) {
    return shape instanceof TargetType matrix
        ? types.target(matrix.name(), List.of(element), matrix.integerParameters())
        : types.withScalar(shape, element);
  }
}
