/**
 * LLVM's intrinsics: the functions whose names begin with {@code llvm.}.
 *
 * <p>{@link dev.jspirv.ir.intrinsic.IntrinsicSignature} knows the types, name and attributes of
 * every target-independent one. {@link dev.jspirv.ir.intrinsic.Intrinsic} names those that jspirv
 * treats specially, so that code can switch on them and declare them.
 */
@NullMarked
package dev.jspirv.ir.intrinsic;

import org.jspecify.annotations.NullMarked;
