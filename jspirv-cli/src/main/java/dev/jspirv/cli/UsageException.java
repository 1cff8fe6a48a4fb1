package dev.jspirv.cli;

/** A command line that makes no sense, whatever the inputs hold. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}
