package dev.jspirv.cli;

import org.jspecify.annotations.Nullable;

/** Every option of the command line, in the order in which {@code --help} lists them. */
enum Option {
  OUTPUT("o", "FILE", "Write to FILE; - is standard output."),
  REVERSE("r", "Translate SPIR-V to LLVM IR."),
  REGULARIZE("s", "Stop at the LLVM IR that SPIR-V would be written from."),
  CONVERT_IR("convert-ir", "Read and write LLVM IR, translating nothing."),
  TO_TEXT("to-text", "Convert SPIR-V to llvm-spirv's text form."),
  TO_BINARY("to-binary", "Convert SPIR-V text or assembly to a binary."),
  PRINT_REPORT(
      "spirv-print-report", "Print a SPIR-V module's version, capabilities and extensions."),
  SPEC_CONST_INFO("spec-const-info", "List a SPIR-V module's specialization constants."),

  LLVM_TEXT("S", "Write LLVM IR as text, as -o X.ll does."),
  SPIRV_TEXT("spirv-text", "Write SPIR-V in llvm-spirv's text form."),
  SPIRV_ASSEMBLY("spirv-tools-dis", "Write SPIR-V assembly, as -o X.spvasm does."),
  LLVM_VERSION("llvm-version", "N", "Write IR for LLVM N, from 16 to 22 (the default)."),
  OUTPUT_DIR("output-dir", "DIR", "Write each input's result to DIR/STEM.SUFFIX."),
  JOBS("jobs", "N", "Use N threads (default: one for each core)."),

  EXTENSIONS(
      "spirv-ext",
      "+NAME,-NAME",
      "Allow or forbid extensions; +all and -all name many. --spirv-ext=help lists them."),
  MAX_VERSION(
      "spirv-max-version",
      "1.N",
      "The newest SPIR-V version to write or accept, from 1.0 to 1.6 (the default)."),
  TRIPLE("mtriple", "TRIPLE", "Supply or override the module's target triple."),
  NO_LEGALIZE("no-legalize", "Refuse IR that SPIR-V has no direct form for, as llvm-spirv does."),
  MEM2REG("spirv-mem2reg", "Promote local variables to registers first."),
  FP_CONTRACT(
      "spirv-fp-contract",
      "MODE",
      "Floating-point contraction: on (as the IR says; the default), off or fast."),
  EXT_INST(
      "spirv-ext-inst", "SET", "Instruction set for intrinsics: OpenCL.std (the default) or none."),
  FMULADD_AS_MAD(
      "spirv-replace-fmuladd-with-ocl-mad",
      "Write llvm.fmuladd as mad (the default); =false multiplies and adds."),
  UNKNOWN_INTRINSICS(
      "spirv-allow-unknown-intrinsics",
      "PREFIX,...",
      "Import unknown intrinsics as functions: all, or those with a PREFIX."),
  DEBUG_INFO_VERSION(
      "spirv-debug-info-version",
      "SET",
      "Debug information: legacy, ocl-100 (the default), nonsemantic-shader-100 or nonsemantic-shader-200."),
  EXTRA_EXPRESSIONS(
      "spirv-allow-extra-diexpressions", "Write DWARF operations that OpenCL.DebugInfo.100 lacks."),
  AUX_DATA("spirv-preserve-auxdata", "Carry attributes and metadata that SPIR-V has no place for."),
  ARG_TYPES_AS_STRINGS(
      "preserve-ocl-kernel-arg-type-metadata-through-string",
      "Carry kernel_arg_type and kernel_arg_type_qual in OpString."),
  FUNCTION_ADDRESS_SPACE(
      "spirv-emit-function-ptr-addr-space",
      "Keep function pointers in the CodeSectionINTEL storage class."),

  TARGET_ENV(
      "spirv-target-env",
      "ENV",
      "With -r, spell builtins for CL1.2 (the default), CL2.0 or SPV-IR."),
  BUILTIN_FORMAT(
      "spirv-builtin-format",
      "FORM",
      "With -r, builtin variables become a function (the default) or a global."),
  ARG_NAMES("spirv-gen-kernel-arg-name-md", "With -r, write kernel_arg_name metadata."),
  SPEC_CONST("spec-const", "'ID:TYPE:VALUE ...'", "With -r, set specialization constants."),

  VARIANTS("fnvar-spec-enable", "With -r, keep the function variants that suit one device."),
  VARIANT_CATEGORY("fnvar-category", "N", "That device's category (default: any)."),
  VARIANT_FAMILY("fnvar-family", "N", "That device's family (default: any)."),
  VARIANT_ARCHITECTURE("fnvar-arch", "N", "That device's architecture (default: any)."),
  VARIANT_TARGET("fnvar-target", "N", "That device's target (default: any)."),
  VARIANT_FEATURES("fnvar-features", "N,...", "That device's features (default: all)."),
  VARIANT_CAPABILITIES("fnvar-capabilities", "N,...", "That device's capabilities (default: all)."),
  VARIANT_OUTPUT("fnvar-spv-out", "FILE", "Also write the SPIR-V that is left to FILE."),

  DEBUG("spirv-debug", "Print a stack trace with an internal error."),
  VERSION("version", "Print the version."),
  HELP("help", "Print this text."),

  // Other spellings, and switches for inner workings of llvm-spirv that scripts still pass.
  SHORT_HELP("h"),
  HIDDEN_HELP("help-hidden"),
  LOWER_CONSTANTS("spirv-lower-const-expr"),
  USE_BACKEND("spirv-use-llvm-backend-target"),
  VERIFY_PASSES("spirv-verify-regularize-passes"),
  ERASE_METADATA("spirv-erase-cl-md"),
  EXPAND_STEP("spirv-expand-step"),
  EMIT_OPAQUE_POINTERS("emit-opaque-pointers"),
  OPAQUE_POINTERS("opaque-pointers");

  private final String word;
  private final @Nullable String valueLabel;
  private final @Nullable String description;

  Option(String word) {
    this(word, null, null);
  }

  Option(String word, String description) {
    this(word, null, description);
  }

  Option(String word, @Nullable String valueLabel, @Nullable String description) {
    this.word = word;
    this.valueLabel = valueLabel;
    this.description = description;
  }

  /** Returns the option that has this name after its dashes, if one does. */
  static @Nullable Option named(String name) {
    for (Option option : values()) {
      if (option.word.equals(name)) {
        return option;
      }
    }
    return null;
  }

  /** The name without dashes. */
  String word() {
    return word;
  }

  /** The spelling in help and messages. */
  String spelling() {
    return word.length() == 1 ? "-" + word : "--" + word;
  }

  /** What help calls the value; null for a switch. */
  @Nullable String valueLabel() {
    return valueLabel;
  }

  /** The text in help; null for an option that is not listed. */
  @Nullable String description() {
    return description;
  }

  /** What the option means with no {@code =}; null if it then takes the next argument. */
  @Nullable String impliedValue() {
    if (valueLabel == null) {
      return "true";
    }
    return this == UNKNOWN_INTRINSICS ? "" : null;
  }
}
