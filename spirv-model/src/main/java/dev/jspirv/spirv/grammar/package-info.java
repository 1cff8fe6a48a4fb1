/**
 * The shape of the SPIR-V grammar, whose content is in {@code dev.jspirv.spirv.generated}.
 *
 * <p>Every instruction, operand value and mask bit is an {@link
 * dev.jspirv.spirv.grammar.Enumerant}. Its {@link dev.jspirv.spirv.grammar.Facts} (operands,
 * capabilities, extensions, version, spellings) are stored as one short string and decoded on first
 * use, so a run pays only for the rows that it meets.
 */
@NullMarked
package dev.jspirv.spirv.grammar;

import org.jspecify.annotations.NullMarked;
