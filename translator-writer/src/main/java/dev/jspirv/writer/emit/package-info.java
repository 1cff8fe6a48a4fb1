/**
 * Writes lowered IR as SPIR-V instructions.
 *
 * <p>{@link dev.jspirv.writer.emit.ModuleEmitter} visits variables, functions and entry points.
 * Everything else is emitted on first request, which gives ids in the order of llvm-spirv. {@code
 * Emission} holds the state that all parts share, and each other class writes one family of
 * constructs.
 */
@NullMarked
package dev.jspirv.writer.emit;

import org.jspecify.annotations.NullMarked;
