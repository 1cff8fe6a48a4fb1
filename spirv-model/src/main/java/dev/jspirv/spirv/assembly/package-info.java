/**
 * SPIR-V assembly in the syntax of SPIRV-Tools, as in {@code %uint = OpTypeInt 32 0}.
 *
 * <p>{@link dev.jspirv.spirv.assembly.Disassembler} writes what {@code spirv-dis} writes, and
 * {@link dev.jspirv.spirv.assembly.Assembler} makes the words that {@code spirv-as} makes. Both
 * follow the grammar tables, and neither validates.
 */
@NullMarked
package dev.jspirv.spirv.assembly;

import org.jspecify.annotations.NullMarked;
