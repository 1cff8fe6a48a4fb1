package dev.jspirv.api;

import dev.jspirv.api.Diagnostic.Severity;
import dev.jspirv.common.Problem;
import dev.jspirv.common.Problems;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.IrException;
import dev.jspirv.spirv.binary.SpirvException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;

/**
 * One call of the translator: it runs the stages and turns every way they fail into diagnostics.
 */
final class Run<T> implements Callable<Result<T>> {
  /** Finding a line takes a pass over the text, so the count must not grow with the input. */
  private static final int MOST_SHOWN = 100;

  private final Source source;
  private final TranslationOptions options;
  private final Function<Stages, T> work;
  private final Problems problems = new Problems();
  private final Locator locator;

  Run(Source source, TranslationOptions options, Function<Stages, T> work) {
    this.source = source;
    this.options = options;
    this.work = work;
    this.locator = new Locator(source, FormatDetector.detect(source.bytes()));
  }

  @Override
  public Result<T> call() {
    try {
      T value = work.apply(new Stages(source, locator.format(), options, problems));
      return new Result<>(problems.hasErrors() ? null : value, diagnostics(List.of()));
    } catch (IrException e) {
      problems.add(
          new Problem(true, String.valueOf(e.getMessage()), e.sourceOffset(), e.culprit()));
      return new Result<>(null, diagnostics(List.of()));
    } catch (SpirvException e) {
      return new Result<>(null, diagnostics(List.of(locator.locate(e))));
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      return new Result<>(null, diagnostics(List.of(internalError(e))));
    }
  }

  private List<Diagnostic> diagnostics(List<Diagnostic> fatal) {
    List<Diagnostic> all = new ArrayList<>();
    List<Problem> found = problems.all();
    for (Problem problem : found.subList(0, Math.min(found.size(), MOST_SHOWN))) {
      all.add(locator.locate(problem));
    }
    if (found.size() > MOST_SHOWN) {
      Severity severity = problems.hasErrors() ? Severity.ERROR : Severity.NOTE;
      all.add(
          Diagnostic.of(
              severity,
              source.name(),
              (found.size() - MOST_SHOWN) + " more problems are not shown"));
    }
    all.addAll(fatal);
    List<String> missing = problems.missingExtensions();
    if (!missing.isEmpty()) {
      String flag = "--spirv-ext=+" + String.join(",+", missing);
      all.add(
          Diagnostic.of(
              Severity.NOTE,
              source.name(),
              "if the consumer of the module supports it, add " + flag));
    }
    return all;
  }

  private Diagnostic internalError(Throwable cause) {
    return new Diagnostic(
        Severity.ERROR,
        source.name(),
        0,
        0,
        "internal error: " + Locator.readable(cause.toString()),
        List.of(
            "  This is a bug in jspirv. Please report it with the input and the output of --spirv-debug."),
        Optional.of(cause));
  }
}
