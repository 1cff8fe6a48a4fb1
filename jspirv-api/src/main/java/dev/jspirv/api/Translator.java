package dev.jspirv.api;

import static com.google.common.base.Preconditions.checkArgument;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.catalog.ExtensionCatalog;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.function.Function;

/**
 * Translates between LLVM IR and SPIR-V.
 *
 * <p>A translator is immutable, and any number of threads may use one at once. The same input and
 * options always give the same bytes. Text is in UTF-8.
 */
public final class Translator {
  private final TranslationOptions options;

  private Translator(TranslationOptions options) {
    this.options = options;
  }

  /** Returns a translator that acts as the command line does with no options. */
  public static Translator withDefaults() {
    return new Translator(TranslationOptions.builder().build());
  }

  /**
   * Returns a translator with these options.
   *
   * @throws IllegalArgumentException if they name an unknown extension
   */
  public static Translator withOptions(TranslationOptions options) {
    if (options.extensions().isEmpty()) {
      return new Translator(options);
    }
    List<String> edits = new ArrayList<>();
    for (String name : options.extensions()) {
      edits.add("+" + name);
    }
    return new Translator(
        options.toBuilder().extensions(ExtensionCatalog.select(edits, false)).build());
  }

  /**
   * Makes threads whose stacks hold the deepest input. A call from any other thread starts one of
   * these and waits for it, which a pool that translates many small modules can save.
   */
  public static ThreadFactory threadFactory() {
    return LargeStack::newThread;
  }

  /** Translates LLVM IR to a SPIR-V binary. */
  public Result<Output> toSpirv(Source llvm) {
    return toSpirv(llvm, Format.SPIRV_BINARY);
  }

  /** Translates LLVM IR to one of the forms of SPIR-V. */
  public Result<Output> toSpirv(Source llvm, Format output) {
    checkArgument(!output.isLlvm(), "%s is not a form of SPIR-V", output);
    return run(llvm, options, stages -> stages.toSpirv(output));
  }

  /** Translates SPIR-V to one of the forms of LLVM IR. */
  public Result<Output> toLlvm(Source spirv, Format output) {
    checkArgument(output.isLlvm(), "%s is not a form of LLVM IR", output);
    return run(spirv, forReading(), stages -> stages.toLlvm(output));
  }

  /** Rewrites LLVM IR into the subset that SPIR-V is written from, and stops there. */
  public Result<Output> regularize(Source llvm, Format output) {
    checkArgument(output.isLlvm(), "%s is not a form of LLVM IR", output);
    return run(llvm, options, stages -> stages.regularize(output));
  }

  /**
   * Changes the form of a module and not its language: bitcode to text, say, or assembly to binary.
   */
  public Result<Output> convert(Source source, Format output) {
    return run(source, forReading(), stages -> stages.convert(output));
  }

  /**
   * Keeps, of SPIR-V with variants for several devices, what suits the one that the options
   * describe. {@link #toLlvm} does this first.
   */
  public Result<Output> specialize(Source spirv, Format output) {
    checkArgument(!output.isLlvm(), "%s is not a form of SPIR-V", output);
    return run(spirv, forReading(), stages -> stages.specialize(output));
  }

  /** Describes a SPIR-V module without translating it. */
  public Result<ModuleInfo> describe(Source spirv) {
    return run(spirv, options, stages -> ModuleInfo.of(SpirvModule.of(stages.readSpirv())));
  }

  private TranslationOptions forReading() {
    return options.listsExtensions()
        ? options
        : options.toBuilder().extensions(ExtensionCatalog.select(List.of(), true)).build();
  }

  private static <T> Result<T> run(
      Source source, TranslationOptions options, Function<Stages, T> work) {
    return LargeStack.call(new Run<>(source, options, work));
  }
}
