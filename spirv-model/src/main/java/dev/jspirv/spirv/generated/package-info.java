/**
 * The SPIR-V grammar as Java constants, written by {@code grammar-tool}.
 *
 * <p>Instructions and operand values are enums named as in the specification ({@code Op.IAdd},
 * {@code StorageClass.Function}); masks are {@code int} constants ({@code MemoryAccess.Aligned}).
 * Each class has a {@code TABLE} for lookup by number or name. To change a table, edit the tool's
 * {@code overlay.txt} and run it again, as {@code docs/spirv-formats.md} describes.
 */
@NullMarked
package dev.jspirv.spirv.generated;

import org.jspecify.annotations.NullMarked;
