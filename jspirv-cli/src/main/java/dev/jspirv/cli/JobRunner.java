package dev.jspirv.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.api.Diagnostic;
import dev.jspirv.api.Diagnostic.Severity;
import dev.jspirv.api.Format;
import dev.jspirv.api.ModuleInfo;
import dev.jspirv.api.Output;
import dev.jspirv.api.Result;
import dev.jspirv.api.Source;
import dev.jspirv.api.Translator;
import dev.jspirv.common.TranslationOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Reads, translates and writes one job at a time, from any thread. */
final class JobRunner {
  /**
   * How a job ended.
   *
   * @param printed what is for standard output, which is written in the order of the jobs
   */
  record Outcome(ExitStatus status, List<Diagnostic> diagnostics, @Nullable Content printed) {}

  private final Arguments arguments;
  private final Action action;
  private final Environment environment;
  private final Format format;
  private final TranslationOptions options;
  private final Translator translator;

  JobRunner(
      Arguments arguments, Action action, Environment environment, @Nullable Executor helper) {
    this.arguments = arguments;
    this.action = action;
    this.environment = environment;
    format = action.format(arguments);
    options = Settings.from(arguments, action).helper(helper).build();
    translator = Translator.withOptions(options);
  }

  Outcome run(Job job) {
    try {
      Source source = environment.read(job.input(), job.label());
      return action.printsReport() ? report(source) : translateAndDeliver(source, job);
    } catch (IOException e) {
      return failure(
          ExitStatus.REFUSED, job.label(), "cannot read the input: " + IoErrors.reason(e));
    } catch (UsageException e) {
      return failure(ExitStatus.BAD_USAGE, job.label(), String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return failure(ExitStatus.REFUSED, job.label(), describe(e));
    }
  }

  private static String describe(OutOfMemoryError shortage) {
    String cause = String.valueOf(shortage.getMessage());
    if (!cause.contains("heap") && !cause.contains("GC")) {
      return "out of memory: " + cause;
    }
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return "out of memory with a heap of "
        + megabytes
        + " MB; allow more, as in JSPIRV_OPTS=-Xmx8g, or use fewer --jobs";
  }

  private Outcome translateAndDeliver(Source source, Job job) {
    Result<Output> result = translate(source);
    String variant = arguments.value(Option.VARIANT_OUTPUT);
    if (variant != null && result.succeeded()) {
      Result<Output> left = specializedFor(source).specialize(source, Format.SPIRV_BINARY);
      Outcome outcome = deliver(left, new Job(job.input(), variant));
      if (outcome.status() != ExitStatus.SUCCESS) {
        return outcome;
      }
    }
    return deliver(result, job);
  }

  private Result<Output> translate(Source source) {
    if (action == Action.TO_SPIRV) {
      return translator.toSpirv(source, format);
    }
    if (action == Action.TO_LLVM) {
      return specializedFor(source).toLlvm(source, format);
    }
    return action == Action.REGULARIZE
        ? translator.regularize(source, format)
        : translator.convert(source, format);
  }

  private Translator specializedFor(Source source) {
    if (!arguments.has(Option.SPEC_CONST)) {
      return translator;
    }
    Result<ModuleInfo> info = translator.describe(source);
    if (!info.succeeded()) {
      return translator; // It is about to fail for the same reason.
    }
    Map<Integer, Long> bits =
        Specialization.resolve(
            arguments.all(Option.SPEC_CONST), info.orElseThrow().specConstants());
    return Translator.withOptions(options.toBuilder().specializations(bits).build());
  }

  private Outcome deliver(Result<Output> result, Job job) {
    if (!result.succeeded()) {
      return new Outcome(ExitStatus.REFUSED, result.diagnostics(), null);
    }
    Content content = result.orElseThrow()::writeTo;
    if (job.output().equals(Environment.STANDARD_STREAM)) {
      return new Outcome(ExitStatus.SUCCESS, result.diagnostics(), content);
    }
    try {
      environment.write(job.output(), content);
      return new Outcome(ExitStatus.SUCCESS, result.diagnostics(), null);
    } catch (IOException e) {
      return failure(
          ExitStatus.REFUSED, job.output(), "cannot write the output: " + IoErrors.reason(e));
    }
  }

  private Outcome report(Source source) {
    Result<ModuleInfo> result = translator.describe(source);
    if (!result.succeeded()) {
      List<Diagnostic> quoted = new ArrayList<>();
      for (Diagnostic d : result.diagnostics()) {
        // llvm-spirv words this one fault differently in a report.
        String cause =
            d.message().contains("invalid magic number")
                ? "InvalidMagicNumber: Invalid Magic Number."
                : d.message();
        String message = "Invalid SPIR-V binary: \"" + cause + "\"";
        quoted.add(
            new Diagnostic(
                d.severity(), d.file(), d.line(), d.column(), message, d.context(), d.cause()));
      }
      return new Outcome(ExitStatus.REFUSED, quoted, null);
    }
    ModuleInfo info = result.orElseThrow();
    String text =
        action == Action.PRINT_REPORT
            ? Reports.module(info.report())
            : Reports.specConstants(info.specConstants());
    // The module's strings hold a byte in each char.
    return new Outcome(
        ExitStatus.SUCCESS, result.diagnostics(), out -> out.write(text.getBytes(ISO_8859_1)));
  }

  private static Outcome failure(ExitStatus status, String file, String message) {
    return new Outcome(status, List.of(Diagnostic.of(Severity.ERROR, file, message)), null);
  }
}
