/**
 * The tables that pair LLVM's spellings with SPIR-V's: operations, types, address spaces, linkage,
 * attributes, execution modes and loop hints.
 *
 * <p>The writer and the reader index the same rows, so the two directions cannot drift apart.
 * Extensions add rows through {@link dev.jspirv.common.hook.MappingRows}.
 */
@NullMarked
package dev.jspirv.common.mapping;

import org.jspecify.annotations.NullMarked;
