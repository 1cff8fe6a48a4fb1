/**
 * Moves a module between the dialects of LLVM's versions.
 *
 * <p>The IR in memory is that of LLVM 22. The text parser and the bitcode reader both hand what
 * they read to {@link dev.jspirv.ir.upgrade.Upgrader}, which rewrites older spellings as LLVM 22
 * does. What cannot be held in memory at all is upgraded while it is read, through {@link
 * dev.jspirv.ir.upgrade.AttributeCollector}.
 */
@NullMarked
package dev.jspirv.ir.upgrade;

import org.jspecify.annotations.NullMarked;
