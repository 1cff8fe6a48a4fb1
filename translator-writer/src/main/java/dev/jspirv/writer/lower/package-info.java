/**
 * Rewrites of IR that every module may need, because SPIR-V has another form for the construct:
 * constant expressions, builtin variables, called kernels, constructors, {@code memset} and loops
 * with hints. Each leaves valid LLVM IR.
 */
@NullMarked
package dev.jspirv.writer.lower;

import org.jspecify.annotations.NullMarked;
