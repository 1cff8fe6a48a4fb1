package dev.jspirv.common;

import dev.jspirv.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning, before its place is turned into a line and column.
 *
 * @param sourceOffset the byte of the source text, or {@link Value#NO_OFFSET}
 * @param culprit the instruction or global at fault, if the problem is not the whole module's
 */
public record Problem(boolean isError, String message, int sourceOffset, @Nullable Value culprit) {
  Problem(boolean isError, String message, @Nullable Value culprit) {
    this(isError, message, culprit == null ? Value.NO_OFFSET : culprit.sourceOffset(), culprit);
  }
}
