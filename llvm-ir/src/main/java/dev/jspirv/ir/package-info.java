/**
 * LLVM IR in memory.
 *
 * <p>An {@link dev.jspirv.ir.IrModule} holds globals, a {@link dev.jspirv.ir.Function} holds basic
 * blocks, and a {@link dev.jspirv.ir.BasicBlock} holds instructions. The module also owns the
 * tables that intern types, constants, attributes and metadata, so nothing is shared between
 * modules and each can be worked on by its own thread.
 *
 * <p>Three choices set this IR apart from LLVM's:
 *
 * <ul>
 *   <li>There are no use lists. {@link dev.jspirv.ir.Value#replaceWith} leaves a forwarding pointer
 *       that operand accessors follow, and a stage that needs users builds an index.
 *   <li>Every value has a dense {@linkplain dev.jspirv.ir.Value#index() index}, so analyses are
 *       arrays and not hash maps.
 *   <li>Strings are bytes: each {@code char} of a name or string holds one byte of the input.
 * </ul>
 */
@NullMarked
package dev.jspirv.ir;

import org.jspecify.annotations.NullMarked;
