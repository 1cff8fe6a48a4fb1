package dev.jspirv.fuzz;

import dev.jspirv.api.Diagnostic;
import dev.jspirv.api.Format;
import dev.jspirv.api.Output;
import dev.jspirv.api.Result;
import dev.jspirv.api.Source;
import dev.jspirv.api.Translator;

/**
 * What holds for any input: it causes no internal error, and whatever is written for it can be read
 * again. A breach throws an {@link AssertionError}.
 */
final class Expectations {
  private Expectations() {}

  static void checkLlvm(byte[] input) {
    Translator translator = Translators.forInput(input);
    Source source = Source.of("input", input);
    Result<Output> converted = translator.convert(source, llvmFormatFor(input));
    if (!accepted(converted)) {
      return;
    }
    readLlvm(converted);
    Result<Output> spirv = translator.toSpirv(source);
    if (accepted(spirv)) {
      // Operands given in SPIR-V's own terms pass through unchecked, so the way back may refuse.
      checkSpirv(spirv.orElseThrow().toBytes());
      require(translator.describe(outputOf(spirv)));
    }
  }

  static void checkSpirv(byte[] input) {
    Translator translator = Translators.forInput(input);
    Source source = Source.of("input", input);
    if (!accepted(translator.describe(source))) {
      return;
    }
    accepted(
        translator.convert(
            source, input.length % 5 < 3 ? Format.SPIRV_ASSEMBLY : Format.SPIRV_TEXT));
    Result<Output> llvm = translator.toLlvm(source, llvmFormatFor(input));
    if (accepted(llvm)) {
      readLlvm(llvm);
    }
  }

  private static Format llvmFormatFor(byte[] input) {
    return input.length / Integer.BYTES % 2 == 0 ? Format.LLVM_TEXT : Format.LLVM_BITCODE;
  }

  private static void readLlvm(Result<Output> written) {
    require(Translator.withDefaults().convert(outputOf(written), Format.LLVM_TEXT));
  }

  private static Source outputOf(Result<Output> result) {
    return Source.of("output", result.orElseThrow().toBytes());
  }

  private static void require(Result<?> result) {
    if (!accepted(result)) {
      throw new AssertionError("our own output is refused: " + result.diagnostics());
    }
  }

  private static boolean accepted(Result<?> result) {
    for (Diagnostic diagnostic : result.diagnostics()) {
      if (diagnostic.cause().isPresent()) {
        throw new AssertionError(diagnostic.message(), diagnostic.cause().get());
      }
    }
    return result.succeeded();
  }
}
