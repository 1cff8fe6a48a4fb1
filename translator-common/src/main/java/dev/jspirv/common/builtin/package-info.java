/**
 * Builtin functions, in their two spellings.
 *
 * <p>The writer and the reader know only SPIR-V friendly IR, in which an instruction is a call of
 * {@code __spirv_Name}. {@link dev.jspirv.common.builtin.SpirvBuiltin} decodes such a declaration,
 * and {@link dev.jspirv.common.builtin.SpirvCalls} makes one.
 *
 * <p>A {@link dev.jspirv.common.builtin.Builtin} pairs that spelling with OpenCL C's. Most are a
 * {@link dev.jspirv.common.builtin.Row}: a name, an instruction, and for each operand a reversible
 * {@link dev.jspirv.common.builtin.Operand} codec. One row serves both directions:
 *
 * <pre>{@code
 * table.add("work_group_all", Op.GroupAll, constant(Scope.Workgroup), predicate(0))
 *     .returning(Result.PREDICATE);
 * }</pre>
 *
 * <p>The rows of core OpenCL, and the two stages that apply them, are in the {@code opencl}
 * subpackage. An extension brings its own through {@link dev.jspirv.common.builtin.BuiltinHooks}.
 */
@NullMarked
package dev.jspirv.common.builtin;

import org.jspecify.annotations.NullMarked;
