package dev.jspirv.ir.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An LLVM type. Types of one {@link TypeTable} are equal only if they are identical. */
public abstract sealed class Type
    permits PrimitiveType,
        IntegerType,
        PointerType,
        TypedPointerType,
        ArrayType,
        VectorType,
        StructType,
        FunctionType,
        TargetType {
  private final TypeKind kind;
  private final int index;

  // Fields, since the JVM's quick compiler inlines no virtual call.
  private final int bits;
  private final Type scalar;
  private final Type leaf;

  Type(TypeKind kind, int index) {
    this(kind, index, kind.floatBits(), null);
  }

  /** Takes the element of an array or vector, and null for any other type. */
  Type(TypeKind kind, int index, int bits, @Nullable Type element) {
    this.kind = kind;
    this.index = index;
    this.bits = bits;
    this.scalar = element != null && kind == TypeKind.VECTOR ? element : this;
    this.leaf = element != null ? element.leaf : this;
  }

  public final TypeKind kind() {
    return kind;
  }

  /** A number below {@link TypeTable#count()} that no other type of the table has. */
  public final int index() {
    return index;
  }

  /** The types that this one is built from. */
  public List<Type> parts() {
    return List.of();
  }

  /** The element of a vector, or else this type. */
  public final Type scalar() {
    return scalar;
  }

  /** What is left of this type inside all its arrays and vectors. */
  public final Type leaf() {
    return leaf;
  }

  /** The width of an integer or floating-point type, and 0 for any other. */
  public final int bits() {
    return bits;
  }

  public final boolean isVoid() {
    return kind == TypeKind.VOID;
  }

  public final boolean isInteger() {
    return kind == TypeKind.INTEGER;
  }

  public final boolean isInteger(int bits) {
    return isInteger() && bits() == bits;
  }

  public final boolean isFloatingPoint() {
    return kind.floatBits() != 0;
  }

  public final boolean isPointer() {
    return kind == TypeKind.POINTER;
  }

  public final boolean isVector() {
    return kind == TypeKind.VECTOR;
  }

  /** Whether this is a struct or an array. */
  public final boolean isAggregate() {
    return kind == TypeKind.STRUCT || kind == TypeKind.ARRAY;
  }

  /** How many members an array, vector or struct has, and 0 for any other type. */
  public long memberCount() {
    return 0;
  }

  /** The type of an array's, vector's or struct's member. */
  public Type member(long position) {
    throw new IllegalStateException(this + " has no members");
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return index;
  }

  /** The type as LLVM spells it, for messages. Names are not escaped. */
  @Override
  public abstract String toString();

  static String join(List<?> items) {
    StringBuilder text = new StringBuilder();
    for (Object item : items) {
      text.append(text.isEmpty() ? "" : ", ").append(item);
    }
    return text.toString();
  }
}
