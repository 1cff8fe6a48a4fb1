package dev.jspirv.api;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a translation has to say about its input.
 *
 * @param file the name of the {@link Source}
 * @param line the line in text input, from 1; 0 where there is none, as in a binary
 * @param column the character in that line, from 1; 0 where there is no line
 * @param message what is wrong, in one line or several
 * @param context lines that show the place: the text with a caret under it, or the function,
 *     instruction or word of a binary, and the original source line if debug information has it
 * @param cause the exception behind an internal error, which is a fault of jspirv
 */
public record Diagnostic(
    Severity severity,
    String file,
    int line,
    int column,
    String message,
    List<String> context,
    Optional<Throwable> cause) {
  /** How much a diagnostic matters. */
  public enum Severity {
    /** The input is refused. */
    ERROR,
    /** The result is right, but something was left out or looks unintended. */
    WARNING,
    /** Advice on the diagnostics before it. */
    NOTE;

    /** The word that messages use. */
    public String label() {
      return Ascii.toLowerCase(name());
    }
  }

  /** Copies the context, so that the diagnostic is immutable. */
  public Diagnostic {
    context = List.copyOf(context);
  }

  /** Returns a diagnostic about a file as a whole. */
  public static Diagnostic of(Severity severity, String file, String message) {
    return new Diagnostic(severity, file, 0, 0, message, List.of(), Optional.empty());
  }

  /** Returns {@code file:line:column}, or only the file where there is no line. */
  public String place() {
    return line == 0 ? file : file + ":" + line + ":" + column;
  }

  /** Returns the lines that the command line prints, with no final line break. */
  @Override
  public String toString() {
    String headline = place() + ": " + severity.label() + ": " + message;
    return context.isEmpty() ? headline : headline + "\n" + String.join("\n", context);
  }
}
