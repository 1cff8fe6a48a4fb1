package dev.jspirv.ir.intrinsic;

import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.VectorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The type of one result or parameter of an intrinsic, followed by its attributes.
 *
 * <p>A lower-case word is that type. Capitals add an overload: {@code I} and {@code F} for an
 * integer or floating-point scalar or vector, {@code S} and {@code G} for such a scalar, {@code V}
 * for a vector, {@code VI}, {@code VF} and {@code VP} for one of integers, floating-point numbers
 * or pointers, {@code P} for a pointer and {@code T} for anything. These are narrower than LLVM's
 * own, which admit types that have no meaning, such as a vector for a length.
 *
 * <p>A digit refers to an overload: {@code 0} is the first, {@code 0e} its element, {@code 0:i1} as
 * many lanes of {@code i1}, {@code 0/2} half as many lanes, and {@code 0P} as many pointers, which
 * is a further overload.
 */
final class TypePattern {
  private final String type;
  private final String attributes;

  TypePattern(String text) {
    int space = text.indexOf(' ');
    type = space < 0 ? text : text.substring(0, space);
    attributes = space < 0 ? "" : text.substring(space + 1);
  }

  String attributes() {
    return attributes;
  }

  boolean isOverload() {
    return Character.isUpperCase(type.charAt(type.length() - 1));
  }

  /** Whether a type may stand for this overload. */
  boolean admits(Type candidate, List<Type> overloads) {
    return switch (type) {
      case "I" -> candidate.scalar().isInteger();
      case "F" -> candidate.scalar().isFloatingPoint();
      case "V" -> candidate.isVector();
      case "S" -> candidate.isInteger();
      case "G" -> candidate.isFloatingPoint();
      case "VI" -> candidate.isVector() && candidate.scalar().isInteger();
      case "VF" -> candidate.isVector() && candidate.scalar().isFloatingPoint();
      case "VP" -> candidate.isVector() && candidate.scalar().isPointer();
      case "P" -> candidate.isPointer();
      case "T" -> true;
      default ->
          candidate.scalar().isPointer()
              && candidate.memberCount() == referent(overloads).memberCount();
    };
  }

  /** The type that a pattern other than an overload stands for, if the overloads give it one. */
  @Nullable Type resolve(List<Type> overloads, TypeTable types) {
    if (!Character.isDigit(type.charAt(0))) {
      return named(type, types);
    }
    Type referent = referent(overloads);
    if (type.length() == 1) {
      return referent;
    }
    return switch (type.charAt(1)) {
      case 'e' -> referent.scalar();
      case ':' -> types.withScalar(referent, named(type.substring(2), types));
      default -> fraction(referent, type.charAt(2) - '0', types);
    };
  }

  private Type referent(List<Type> overloads) {
    return overloads.get(type.charAt(0) - '0');
  }

  private static @Nullable Type fraction(Type whole, int parts, TypeTable types) {
    return whole instanceof VectorType vector && vector.length() % parts == 0
        ? types.vector(vector.element(), vector.length() / parts, vector.isScalable())
        : null;
  }

  private static Type named(String name, TypeTable types) {
    return switch (name) {
      case "void" -> types.voidType();
      case "ptr" -> types.pointer(0);
      case "double" -> types.f64();
      case "metadata" -> types.metadata();
      case "token" -> types.primitive(TypeKind.TOKEN);
      default -> types.integer(Integer.parseInt(name.substring(1)));
    };
  }
}
