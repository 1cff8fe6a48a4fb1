/**
 * LLVM's types.
 *
 * <p>A {@link dev.jspirv.ir.type.TypeTable} interns them, so two types are equal when they are the
 * same object. Each has a dense {@linkplain dev.jspirv.ir.type.Type#index() index}, which lets a
 * stage keep what it knows about types in an array.
 */
@NullMarked
package dev.jspirv.ir.type;

import org.jspecify.annotations.NullMarked;
