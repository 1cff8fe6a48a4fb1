/**
 * Checks that a module is well formed, so that later stages can take that for granted.
 *
 * <p>The parser and the bitcode reader build whatever they are told to, and {@link
 * dev.jspirv.ir.verify.Verifier} judges the result once for both. Its messages begin with LLVM's
 * words for the same fault. Metadata is not checked.
 */
@NullMarked
package dev.jspirv.ir.verify;

import org.jspecify.annotations.NullMarked;
