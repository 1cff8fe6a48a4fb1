package dev.jspirv.common.mangle;

/** What a parameter's mangling says beyond its LLVM type. */
public enum Flavor {
  /** Nothing: integers are signed, and pointees have no qualifier. */
  PLAIN,
  UNSIGNED,
  CONST,
  CONST_UNSIGNED,
  VOLATILE,
  VOLATILE_UNSIGNED,
  /** A pointer to {@code volatile _Atomic(T)}. */
  ATOMIC,
  ATOMIC_UNSIGNED,
  VOID_POINTER,
  CONST_VOID_POINTER,
  MEMORY_ORDER,
  MEMORY_SCOPE,
  /** An {@code ndrange_t}, which LLVM passes through a pointer. */
  NDRANGE,
  BLOCK;

  /** The flavor of a parameter, when the last of {@code flavors} covers all that follow. */
  public static Flavor at(Flavor[] flavors, int position) {
    return flavors.length == 0 ? PLAIN : flavors[Math.min(position, flavors.length - 1)];
  }

  /** A plain type in this flavor. Qualifiers apply only to pointers. */
  public CType apply(CType type) {
    return switch (this) {
      case PLAIN -> type;
      case UNSIGNED -> type.unsigned();
      case CONST_UNSIGNED -> CONST.apply(type.unsigned());
      case VOLATILE_UNSIGNED -> VOLATILE.apply(type.unsigned());
      case ATOMIC_UNSIGNED -> ATOMIC.apply(type.unsigned());
      case MEMORY_ORDER -> new CType.Named("memory_order");
      case MEMORY_SCOPE -> new CType.Named("memory_scope");
      case NDRANGE -> new CType.Named("ndrange_t");
      case BLOCK -> new CType.Block();
      case CONST, VOLATILE, ATOMIC, VOID_POINTER, CONST_VOID_POINTER ->
          type instanceof CType.Pointer pointer ? qualify(pointer) : type;
    };
  }

  private CType qualify(CType.Pointer pointer) {
    CType pointee =
        switch (this) {
          case ATOMIC -> new CType.Atomic(pointer.pointee());
          case VOID_POINTER, CONST_VOID_POINTER -> Scalar.VOID;
          default -> pointer.pointee();
        };
    boolean isConst = this == CONST || this == CONST_VOID_POINTER;
    boolean isVolatile = this == VOLATILE || this == ATOMIC;
    return new CType.Pointer(pointee, pointer.addressSpace(), isConst, isVolatile);
  }
}
