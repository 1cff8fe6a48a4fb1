/**
 * Reads debug information, by the rows of {@link dev.jspirv.common.debug.DebugForm}.
 *
 * <p>All nodes are made in one pass over the instructions, with placeholders for those still to
 * come. An operand of the wrong kind reads as absent, so that the result satisfies LLVM's verifier
 * whatever produced the module.
 */
@NullMarked
package dev.jspirv.reader.debug;

import org.jspecify.annotations.NullMarked;
