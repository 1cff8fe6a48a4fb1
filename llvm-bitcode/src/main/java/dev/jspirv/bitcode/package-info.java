/**
 * Reads and writes LLVM bitcode: {@link dev.jspirv.bitcode.BitcodeReader} and {@link
 * dev.jspirv.bitcode.BitcodeWriter}.
 *
 * <p>Bitcode refers to types, values, attributes and metadata by number. Each of these has a reader
 * that keeps the list of what was defined so far, and a writer that hands out the numbers. The
 * facts that both directions need are in the {@code *Code} and {@code *Codec} classes.
 *
 * <p>The reader checks all that it needs to build a module safely. Whether the instructions make
 * sense together is left to the verifier, as it is for text.
 */
@NullMarked
package dev.jspirv.bitcode;

import org.jspecify.annotations.NullMarked;
