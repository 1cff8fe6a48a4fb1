package dev.jspirv.ir.type;

import java.util.List;

/**
 * A pointer that knows what it points to. No value has such a type: it states what inference found,
 * what a mangled name says, or what IR of an older LLVM declared.
 */
public final class TypedPointerType extends Type {
  private final Type pointee;
  private final int addressSpace;

  TypedPointerType(int index, Type pointee, int addressSpace) {
    super(TypeKind.TYPED_POINTER, index);
    this.pointee = pointee;
    this.addressSpace = addressSpace;
  }

  public Type pointee() {
    return pointee;
  }

  public int addressSpace() {
    return addressSpace;
  }

  @Override
  public List<Type> parts() {
    return List.of(pointee);
  }

  @Override
  public String toString() {
    return pointee + (addressSpace == 0 ? "*" : " addrspace(" + addressSpace + ")*");
  }
}
