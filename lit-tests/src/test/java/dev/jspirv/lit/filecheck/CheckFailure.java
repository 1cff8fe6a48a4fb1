package dev.jspirv.lit.filecheck;

/** The input does not satisfy the checks, or the checks are malformed. */
public final class CheckFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  CheckFailure(String message) {
    super(message);
  }
}
