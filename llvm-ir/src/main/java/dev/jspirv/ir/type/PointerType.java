package dev.jspirv.ir.type;

/** An opaque pointer into an address space. */
public final class PointerType extends Type {
  private final int addressSpace;

  PointerType(int index, int addressSpace) {
    super(TypeKind.POINTER, index);
    this.addressSpace = addressSpace;
  }

  public int addressSpace() {
    return addressSpace;
  }

  @Override
  public String toString() {
    return addressSpace == 0 ? "ptr" : "ptr addrspace(" + addressSpace + ")";
  }
}
