/**
 * What every form of SPIR-V shares: words, strings, errors, and the grammar-driven walk over an
 * instruction's operands.
 *
 * <p>A module is an {@code int[]}: five header words, then instructions. Strings are bytes, held in
 * Java strings with one char per byte.
 */
@NullMarked
package dev.jspirv.spirv.binary;

import org.jspecify.annotations.NullMarked;
