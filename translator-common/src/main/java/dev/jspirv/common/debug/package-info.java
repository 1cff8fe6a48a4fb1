/**
 * How LLVM's debug information corresponds to SPIR-V's, for both directions and all dialects.
 *
 * <p>{@link dev.jspirv.common.debug.DebugForm} is the table of nodes: each row lists an
 * instruction's operands, and names the field and the {@link dev.jspirv.common.debug.Codec} of
 * each. The writer and the reader both walk those rows. The other classes are the two-way tables of
 * the numbers inside operands.
 */
@NullMarked
package dev.jspirv.common.debug;

import org.jspecify.annotations.NullMarked;
