package dev.jspirv.common;

import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The problems that a translation can go on after, so that one run reports them all. A fault that
 * it cannot go on after is thrown as an {@link dev.jspirv.ir.IrException}.
 */
public final class Problems {
  /** How llvm-spirv begins to ask for an extension. */
  public static final String REQUIRES_EXTENSION =
      "RequiresExtension: Feature requires the following SPIR-V extension:\n";

  private final List<Problem> problems = new ArrayList<>();
  private final Set<String> messages = new HashSet<>();
  private final SortedSet<String> missingExtensions = new TreeSet<>();
  private boolean failed;

  public void warning(String message, @Nullable Value culprit) {
    add(new Problem(false, message, culprit));
  }

  /** Fails the translation once the running stages have ended. */
  public void error(String message, @Nullable Value culprit) {
    add(new Problem(true, message, culprit));
  }

  /**
   * Fails the translation for want of an extension, in llvm-spirv's words.
   *
   * @param detail what follows the extension's name, with its own leading space or line break
   */
  public void missingExtension(String extension, String detail, @Nullable Value culprit) {
    errorSolvedBy(extension, REQUIRES_EXTENSION + extension + detail, culprit);
  }

  /** An error in other words, which enabling an extension would solve. */
  public void errorSolvedBy(String extension, String message, @Nullable Value culprit) {
    missingExtensions.add(extension);
    error(message, culprit);
  }

  /** Records a problem, unless the same thing was said of an earlier place. */
  public void add(Problem problem) {
    failed |= problem.isError();
    if (messages.add(problem.message())) {
      problems.add(problem);
    }
  }

  public boolean hasErrors() {
    return failed;
  }

  /** The problems, in the order in which they were found. */
  public List<Problem> all() {
    return List.copyOf(problems);
  }

  /** The extensions that were wanted, by name. */
  public List<String> missingExtensions() {
    return List.copyOf(missingExtensions);
  }
}
