/**
 * LLVM's bitstream: nested blocks of records, each a code and a row of numbers.
 *
 * <p>This package knows nothing of IR. The reader and the writer each reuse one {@link
 * dev.jspirv.bitcode.stream.Operands} for all records, so a record allocates nothing.
 */
@NullMarked
package dev.jspirv.bitcode.stream;

import org.jspecify.annotations.NullMarked;
