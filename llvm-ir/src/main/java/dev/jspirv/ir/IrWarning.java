package dev.jspirv.ir;

/**
 * Something in the input that was skipped because it cannot change the module's meaning.
 *
 * @param sourceOffset its offset in the source text, or {@link Value#NO_OFFSET}
 */
public record IrWarning(String message, int sourceOffset) {}
