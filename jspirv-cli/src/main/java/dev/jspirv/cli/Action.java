package dev.jspirv.cli;

import dev.jspirv.api.Format;
import org.jspecify.annotations.Nullable;

/** What a run does with each input. */
enum Action {
  TO_SPIRV(null),
  TO_LLVM(Option.REVERSE),
  REGULARIZE(Option.REGULARIZE),
  CONVERT_IR(Option.CONVERT_IR),
  TO_TEXT(Option.TO_TEXT),
  TO_BINARY(Option.TO_BINARY),
  PRINT_REPORT(Option.PRINT_REPORT),
  LIST_SPEC_CONSTANTS(Option.SPEC_CONST_INFO);

  private final @Nullable Option option;

  Action(@Nullable Option option) {
    this.option = option;
  }

  static Action of(Arguments arguments) {
    Action chosen = TO_SPIRV;
    for (Action action : values()) {
      if (action.option == null || !arguments.isOn(action.option)) {
        continue;
      }
      if (chosen.option == null) {
        chosen = action;
      } else if (chosen != TO_LLVM
          || !action.printsReport()) { // llvm-spirv lets -r outrank a report.
        throw new UsageException(
            "Cannot have both "
                + chosen.option.spelling()
                + " and "
                + action.option.spelling()
                + " options");
      }
    }
    return chosen;
  }

  boolean readsSpirv() {
    return this != TO_SPIRV && this != REGULARIZE && this != CONVERT_IR;
  }

  boolean printsReport() {
    return this == PRINT_REPORT || this == LIST_SPEC_CONSTANTS;
  }

  /** The form of the output, which options choose or else the name after {@code -o}. */
  Format format(Arguments arguments) {
    String output = String.valueOf(arguments.value(Option.OUTPUT));
    if (this == TO_LLVM || this == REGULARIZE || this == CONVERT_IR) {
      boolean text = arguments.isOn(Option.LLVM_TEXT) || output.endsWith(Format.LLVM_TEXT.suffix());
      return text ? Format.LLVM_TEXT : Format.LLVM_BITCODE;
    }
    if (arguments.isOn(Option.LLVM_TEXT)) {
      throw new UsageException(
          "-S is for LLVM IR output; for SPIR-V assembly use --spirv-tools-dis");
    }
    if (arguments.isOn(Option.SPIRV_ASSEMBLY)) {
      return Format.SPIRV_ASSEMBLY;
    }
    if (this == TO_TEXT || (this == TO_SPIRV && arguments.isOn(Option.SPIRV_TEXT))) {
      return Format.SPIRV_TEXT;
    }
    return output.endsWith(Format.SPIRV_ASSEMBLY.suffix())
        ? Format.SPIRV_ASSEMBLY
        : Format.SPIRV_BINARY;
  }
}
