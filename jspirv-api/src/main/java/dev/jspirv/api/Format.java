package dev.jspirv.api;

/** The forms that a module is stored in. */
public enum Format {
  LLVM_TEXT(".ll", "LLVM IR text"),
  LLVM_BITCODE(".bc", "LLVM bitcode"),
  SPIRV_BINARY(".spv", "a SPIR-V binary"),
  /** The text form of llvm-spirv: a line of decimal words for each instruction. */
  SPIRV_TEXT(".spt", "SPIR-V text"),
  /** The syntax of {@code spirv-as} and {@code spirv-dis}. */
  SPIRV_ASSEMBLY(".spvasm", "SPIR-V assembly");

  private final String suffix;
  private final String description;

  Format(String suffix, String description) {
    this.suffix = suffix;
    this.description = description;
  }

  /** The usual ending of a file's name, with its dot. */
  public String suffix() {
    return suffix;
  }

  /** Whether this is a form of LLVM IR, not of SPIR-V. */
  public boolean isLlvm() {
    return this == LLVM_TEXT || this == LLVM_BITCODE;
  }

  String description() {
    return description;
  }
}
