package dev.jspirv.ir;

import org.jspecify.annotations.Nullable;

/** Input that is refused, with the place of the fault where one is known. */
public final class IrException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int sourceOffset;
  private final transient @Nullable Value culprit;

  /** A fault of the module as a whole. */
  public IrException(String message) {
    this(message, Value.NO_OFFSET, null);
  }

  /** A fault at a byte of the source text. */
  public IrException(String message, int sourceOffset) {
    this(message, sourceOffset, null);
  }

  /** A fault in an instruction, argument, block or global. */
  public IrException(String message, @Nullable Value culprit) {
    this(message, culprit == null ? Value.NO_OFFSET : culprit.sourceOffset(), culprit);
  }

  private IrException(String message, int sourceOffset, @Nullable Value culprit) {
    super(message);
    this.sourceOffset = sourceOffset;
    this.culprit = culprit;
  }

  /** The offset in the source text, or {@link Value#NO_OFFSET}. */
  public int sourceOffset() {
    return sourceOffset;
  }

  public @Nullable Value culprit() {
    return culprit;
  }
}
