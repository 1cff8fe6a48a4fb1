package dev.jspirv.ir.type;

import static java.util.Objects.requireNonNull;

/** A type that one keyword spells: {@code void}, {@code label}, {@code float} and the like. */
final class PrimitiveType extends Type {
  PrimitiveType(TypeKind kind, int index) {
    super(kind, index);
  }

  @Override
  public String toString() {
    return requireNonNull(kind().keyword());
  }
}
