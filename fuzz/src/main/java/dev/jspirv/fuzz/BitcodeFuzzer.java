package dev.jspirv.fuzz;

import dev.jspirv.bitcode.BitcodeReader;

/** Fuzzes the reader of bitcode, and the translation to SPIR-V. */
public final class BitcodeFuzzer {
  private BitcodeFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    if (BitcodeReader.isBitcode(input)) {
      Expectations.checkLlvm(input);
    }
  }
}
