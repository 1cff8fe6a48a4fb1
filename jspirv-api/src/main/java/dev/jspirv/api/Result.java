package dev.jspirv.api;

import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * What a call of {@link Translator} made, if it succeeded, and what it had to say.
 *
 * @param <T> the type of what was made
 */
public final class Result<T> {
  private final @Nullable T value;
  private final List<Diagnostic> diagnostics;

  Result(@Nullable T value, List<Diagnostic> diagnostics) {
    this.value = value;
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** Whether there is a value. There is unless one of the diagnostics is an error. */
  public boolean succeeded() {
    return value != null;
  }

  /**
   * Returns what was made.
   *
   * @throws NoSuchElementException if the input was refused; its message holds the diagnostics
   */
  public T orElseThrow() {
    if (value == null) {
      throw new NoSuchElementException(
          String.join("\n", diagnostics.stream().map(Diagnostic::toString).toList()));
    }
    return value;
  }

  /** The errors, warnings and notes, in the order in which they arose. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
