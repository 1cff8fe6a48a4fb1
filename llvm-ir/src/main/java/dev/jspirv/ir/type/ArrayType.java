package dev.jspirv.ir.type;

import java.util.List;

/** A fixed number of elements in memory. */
public final class ArrayType extends Type {
  private final Type element;
  private final long length;

  ArrayType(int index, Type element, long length) {
    super(TypeKind.ARRAY, index, 0, element);
    this.element = element;
    this.length = length;
  }

  public Type element() {
    return element;
  }

  /** The number of elements, unsigned. */
  public long length() {
    return length;
  }

  @Override
  public long memberCount() {
    return length;
  }

  @Override
  public Type member(long position) {
    return element;
  }

  @Override
  public List<Type> parts() {
    return List.of(element);
  }

  @Override
  public String toString() {
    return "[" + Long.toUnsignedString(length) + " x " + element + "]";
  }
}
