package dev.jspirv.fuzz;

/** Fuzzes the readers of SPIR-V in binary, text and assembly, and the translation to LLVM IR. */
public final class SpirvFuzzer {
  private SpirvFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Expectations.checkSpirv(input);
  }
}
