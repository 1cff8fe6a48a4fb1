package dev.jspirv.ir.type;

import java.util.List;

/** A vector of integers, floating-point numbers or pointers. */
public final class VectorType extends Type {
  private final Type element;
  private final int length;
  private final boolean scalable;

  VectorType(int index, Type element, int length, boolean scalable) {
    super(TypeKind.VECTOR, index, 0, element);
    this.element = element;
    this.length = length;
    this.scalable = scalable;
  }

  public Type element() {
    return element;
  }

  /** The number of lanes; for a scalable vector, the number per unit of {@code vscale}. */
  public int length() {
    return length;
  }

  public boolean isScalable() {
    return scalable;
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
    return (scalable ? "<vscale x " : "<") + length + " x " + element + ">";
  }
}
