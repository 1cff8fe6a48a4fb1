/**
 * Builds a SPIR-V module.
 *
 * <pre>{@code
 * ModuleBuilder module = new ModuleBuilder(new Gate(allowedExtensions, Version.LATEST));
 * int i32 = module.types().integer(32);
 * int sum = module.begin(Op.IAdd, i32).add(left).add(right).emit(block);
 * }</pre>
 *
 * <p>Instructions are appended to one arena of words and are known by their handles. Sections and
 * blocks are lists of handles, so they can be filled in any order. Each instruction passes the
 * {@link dev.jspirv.spirv.write.Gate}, which collects the capabilities, extensions and version that
 * the module must declare. {@code Layout} alone decides the order of the output.
 */
@NullMarked
package dev.jspirv.spirv.write;

import org.jspecify.annotations.NullMarked;
