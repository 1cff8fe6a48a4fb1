/**
 * Itanium name mangling, as OpenCL C and SPIR-V friendly IR use it.
 *
 * <p>An LLVM type does not say whether an integer is signed, nor what a pointer points to, but a
 * builtin's mangled name says both. {@link dev.jspirv.common.mangle.CType} is the type system of
 * those names. {@link dev.jspirv.common.mangle.Demangler} reads them, {@link
 * dev.jspirv.common.mangle.Mangler} writes them, and {@link dev.jspirv.common.mangle.TypeBridge}
 * goes between their types and LLVM's. A {@link dev.jspirv.common.mangle.Flavor} supplies what an
 * LLVM type lacks on the way to a name.
 */
@NullMarked
package dev.jspirv.common.mangle;

import org.jspecify.annotations.NullMarked;
