package dev.jspirv.common.builtin;

/**
 * One pairing of an OpenCL C builtin with its SPIR-V friendly form. Most are a {@link Row}; the
 * rest implement the two directions by hand. A method that returns false must have changed nothing.
 */
public interface Builtin {
  /** Rewrites a call of the OpenCL C function, if it is the overload that this builtin pairs. */
  default boolean toSpirv(CallSite site) {
    return false;
  }

  /** Rewrites a call of the SPIR-V friendly function, if this builtin can spell it. */
  default boolean toOpenCl(CallSite site) {
    return false;
  }
}
