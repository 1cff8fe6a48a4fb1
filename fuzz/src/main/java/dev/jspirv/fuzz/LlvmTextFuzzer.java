package dev.jspirv.fuzz;

/** Fuzzes the parser of LLVM IR text, and the translation to SPIR-V. */
public final class LlvmTextFuzzer {
  private LlvmTextFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Expectations.checkLlvm(input);
  }
}
