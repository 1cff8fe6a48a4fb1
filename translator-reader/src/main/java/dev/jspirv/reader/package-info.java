/**
 * Translates SPIR-V to LLVM IR. {@link dev.jspirv.reader.SpirvReader} is the way in.
 *
 * <p>{@code ModuleReader} holds the one table from ids to values, and the small readers around it
 * each know a family of instructions. Types, constants and functions are translated when they are
 * first used, as llvm-spirv translates them, since that decides the order of declarations and the
 * suffixes of names. Only the depth of a type is walked by recursion, and that has a limit.
 *
 * <p>An instruction that LLVM lacks becomes a {@code __spirv_} call, made from its grammar. A later
 * stage respells those calls for OpenCL.
 *
 * <p>The readers check only what they need in order to build an instruction. Whether operands fit
 * it is left to the verifier, whose complaint is traced back to a word of the module: the source
 * offset of each value is the word offset of the instruction that it came from.
 */
@NullMarked
package dev.jspirv.reader;

import org.jspecify.annotations.NullMarked;
