/**
 * Writes IR as text, exactly as {@code llvm-dis} does. {@link dev.jspirv.ir.print.IrPrinter} is the
 * way in.
 *
 * <p>One printer for each subject appends to a shared {@code Text}. What has no name is given a
 * number by {@code Numbering}, mostly when it is first printed, which is LLVM's order too. {@link
 * dev.jspirv.ir.print.Vocabulary} holds the spellings that the parser shares.
 */
@NullMarked
package dev.jspirv.ir.print;

import org.jspecify.annotations.NullMarked;
