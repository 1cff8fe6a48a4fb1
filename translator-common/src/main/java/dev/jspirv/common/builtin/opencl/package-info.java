/**
 * The builtins of OpenCL C, and the stages that go between them and SPIR-V friendly IR.
 *
 * <p>{@link dev.jspirv.common.builtin.opencl.OpenClToSpirv} runs before the writer, and {@link
 * dev.jspirv.common.builtin.opencl.SpirvToOpenCl} after the reader. Both look each declaration up
 * once in {@code Families}, which loads only the family that a name or an instruction belongs to.
 * Each family is one class, and holds both directions.
 */
@NullMarked
package dev.jspirv.common.builtin.opencl;

import org.jspecify.annotations.NullMarked;
