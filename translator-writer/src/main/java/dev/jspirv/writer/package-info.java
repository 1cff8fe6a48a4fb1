/**
 * Translates LLVM IR to SPIR-V. {@link dev.jspirv.writer.SpirvWriter} calls the stages in turn:
 *
 * <ol>
 *   <li>{@code lower} and {@code legalize} rewrite the IR until SPIR-V can state each instruction.
 *   <li>{@code infer} finds what each pointer points to, which LLVM no longer says.
 *   <li>{@code emit} writes the instructions, and changes nothing in the IR.
 * </ol>
 */
@NullMarked
package dev.jspirv.writer;

import org.jspecify.annotations.NullMarked;
