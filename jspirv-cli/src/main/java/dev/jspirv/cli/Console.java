package dev.jspirv.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jspirv.api.Diagnostic;
import dev.jspirv.api.Diagnostic.Severity;
import java.io.OutputStream;
import java.io.PrintStream;

/** Standard error. Colour and the progress line appear only on a terminal. */
final class Console {
  private static final String BOLD = "\033[1m";
  private static final String PLAIN = "\033[0m";
  private static final String ERASE_LINE = "\r\033[K";

  /** Short runs get no progress line, and long ones need not redraw it for every input. */
  private static final long PROGRESS_INTERVAL_NANOS = 500_000_000;

  private final PrintStream stream;
  private final boolean isTerminal;
  private long lastProgress = System.nanoTime();
  private boolean showsProgress;

  Console(OutputStream stream, boolean isTerminal) {
    this.stream = new PrintStream(stream, true, UTF_8);
    this.isTerminal = isTerminal;
  }

  /** Reports a failure that belongs to no input. */
  void error(String message) {
    error("jspirv", message);
  }

  void error(String file, String message) {
    report(Diagnostic.of(Severity.ERROR, file, message));
  }

  void report(Diagnostic diagnostic) {
    clearProgress();
    String text = diagnostic.toString();
    if (isTerminal) {
      String place = diagnostic.place() + ": ";
      String label = diagnostic.severity().label() + ":";
      text =
          BOLD
              + place
              + colour(diagnostic.severity())
              + label
              + PLAIN
              + text.substring(place.length() + label.length());
    }
    stream.print(text + "\n");
  }

  private static String colour(Severity severity) {
    return switch (severity) {
      case ERROR -> "\033[31m";
      case WARNING -> "\033[35m";
      case NOTE -> "\033[36m";
    };
  }

  void trace(Throwable cause) {
    cause.printStackTrace(stream);
  }

  void progress(int done, int total) {
    if (isTerminal && System.nanoTime() - lastProgress > PROGRESS_INTERVAL_NANOS) {
      stream.print(ERASE_LINE + done + " of " + total + " inputs done");
      lastProgress = System.nanoTime();
      showsProgress = true;
    }
  }

  void clearProgress() {
    if (showsProgress) {
      stream.print(ERASE_LINE);
      showsProgress = false;
    }
  }
}
