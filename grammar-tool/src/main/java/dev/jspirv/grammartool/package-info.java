/**
 * Generates the tables of {@code dev.jspirv.spirv.generated}.
 *
 * <p>{@code KhronosGrammar} turns Khronos' JSON files into tables of rows, {@code Overlay} adds and
 * amends rows from {@code overlay.txt}, and {@code JavaWriter} writes one class per table. The
 * output is committed, so that building jspirv needs neither the JSON nor this tool.
 */
@NullMarked
package dev.jspirv.grammartool;

import org.jspecify.annotations.NullMarked;
