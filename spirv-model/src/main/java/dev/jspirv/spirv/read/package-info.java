/**
 * Reads a SPIR-V module without building a tree.
 *
 * <p>{@link dev.jspirv.spirv.read.SpirvModule} keeps the words and an index from ids to offsets. An
 * {@link dev.jspirv.spirv.read.SpirvInstruction} is a short-lived view of some of those words.
 * Loading checks the structure, and each accessor checks what it returns, so damaged input always
 * ends in a {@link dev.jspirv.spirv.binary.SpirvException} with a word offset.
 */
@NullMarked
package dev.jspirv.spirv.read;

import org.jspecify.annotations.NullMarked;
