/**
 * The points at which an extension joins a translation.
 *
 * <p>The core translates SPIR-V friendly IR, and takes opcodes, capabilities and versions from the
 * grammar. An {@link dev.jspirv.common.hook.Extension} adds what the grammar cannot say: other LLVM
 * spellings, and the rules that its specification imposes. Every hook does nothing by default.
 */
@NullMarked
package dev.jspirv.common.hook;

import org.jspecify.annotations.NullMarked;
