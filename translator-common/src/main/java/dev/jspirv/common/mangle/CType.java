package dev.jspirv.common.mangle;

/** The type of a builtin's parameter, as its mangled name gives it. */
public sealed interface CType
    permits Scalar, CType.Vector, CType.Pointer, CType.Atomic, CType.Named, CType.Block {
  /**
   * The scalar at the bottom of any pointers, atomics and vectors, or else the named type there.
   */
  default CType base() {
    return this;
  }

  /** This type with an unsigned {@link #base()}, if that is an integer. */
  default CType unsigned() {
    return this;
  }

  /** Whether the {@link #base()} is an unsigned integer. */
  default boolean isUnsigned() {
    return base() instanceof Scalar scalar && scalar.isUnsigned();
  }

  /** An OpenCL vector. */
  record Vector(CType element, int length) implements CType {
    @Override
    public CType base() {
      return element.base();
    }

    @Override
    public CType unsigned() {
      return new Vector(element.unsigned(), length);
    }
  }

  /** A pointer or reference. The address space and qualifiers are those of the pointee. */
  record Pointer(CType pointee, int addressSpace, boolean isConst, boolean isVolatile)
      implements CType {
    public Pointer(CType pointee, int addressSpace) {
      this(pointee, addressSpace, false, false);
    }

    @Override
    public CType base() {
      return pointee.base();
    }

    @Override
    public CType unsigned() {
      return new Pointer(pointee.unsigned(), addressSpace, isConst, isVolatile);
    }
  }

  /** {@code _Atomic(T)}. */
  record Atomic(CType value) implements CType {
    @Override
    public CType base() {
      return value.base();
    }

    @Override
    public CType unsigned() {
      return new Atomic(value.unsigned());
    }
  }

  /** A class, an enum or an opaque type such as {@code ocl_sampler}, with any {@code ::} scopes. */
  record Named(String name) implements CType {}

  /** A block. Builtins take only {@code void (^)(void)}. */
  record Block() implements CType {}
}
