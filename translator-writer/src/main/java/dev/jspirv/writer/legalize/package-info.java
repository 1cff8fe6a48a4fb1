/**
 * Rewrites IR that SPIR-V cannot state into IR that it can, with the same meaning.
 *
 * <p>{@link dev.jspirv.writer.legalize.Legalizer} runs three kinds of stage:
 *
 * <ol>
 *   <li>Globals: aliases are resolved, and variables leave address space 0.
 *   <li>Operations: one walk replaces intrinsics, rare atomics, arithmetic on booleans and awkward
 *       control flow by plain instructions. These expansions hold for any type, and may well make
 *       an {@code i66} or a {@code <5 x i128>}.
 *   <li>Types: each {@code Splitter} rids the module of one family of types. Odd vectors become
 *       their lanes, and then odd integers become machine words. Memory keeps its layout.
 * </ol>
 *
 * <p>A module that needs none of this costs one walk over its instructions and one over its types.
 */
@NullMarked
package dev.jspirv.writer.legalize;

import org.jspecify.annotations.NullMarked;
