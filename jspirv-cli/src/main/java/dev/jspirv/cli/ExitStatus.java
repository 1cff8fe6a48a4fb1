package dev.jspirv.cli;

/** How a run ends, from best to worst. */
enum ExitStatus {
  SUCCESS(0),
  /** An input was refused, or could not be read or written. */
  REFUSED(1),
  BAD_USAGE(2);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }

  ExitStatus orWorse(ExitStatus other) {
    return other.code > code ? other : this;
  }
}
