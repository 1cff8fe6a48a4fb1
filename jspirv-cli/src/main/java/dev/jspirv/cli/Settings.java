package dev.jspirv.cli;

import static dev.jspirv.common.TranslationOptions.NEWEST_LLVM;
import static dev.jspirv.common.TranslationOptions.OLDEST_LLVM;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.TranslationOptions.BuiltinFormat;
import dev.jspirv.common.TranslationOptions.DebugDialect;
import dev.jspirv.common.TranslationOptions.FpContract;
import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.catalog.ExtensionCatalog;
import dev.jspirv.common.catalog.ExtensionEntry;
import dev.jspirv.spirv.grammar.Version;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a command line into the translator's options. */
final class Settings {
  private Settings() {}

  static TranslationOptions.Builder from(Arguments arguments, Action action) {
    TranslationOptions.Builder options =
        TranslationOptions.builder()
            .llvmVersion(llvmVersion(arguments))
            .maxVersion(maxVersion(arguments))
            .triple(arguments.value(Option.TRIPLE))
            .legalize(!arguments.isOn(Option.NO_LEGALIZE))
            .mem2reg(arguments.isOn(Option.MEM2REG))
            .unknownIntrinsicPrefixes(arguments.items(Option.UNKNOWN_INTRINSICS))
            .preserveKernelArgumentTypes(arguments.isOn(Option.ARG_TYPES_AS_STRINGS))
            .preserveAuxiliaryData(arguments.isOn(Option.AUX_DATA))
            .functionPointerAddressSpace(arguments.isOn(Option.FUNCTION_ADDRESS_SPACE))
            .extraDebugExpressions(arguments.isOn(Option.EXTRA_EXPRESSIONS))
            .kernelArgumentNames(arguments.isOn(Option.ARG_NAMES))
            .extensionSettings(variantSettings(arguments, action));
    if (arguments.has(Option.FMULADD_AS_MAD)) {
      options.fmuladdAsMad(arguments.isOn(Option.FMULADD_AS_MAD));
    }
    if (arguments.has(Option.EXTENSIONS)) {
      options.extensions(extensions(arguments.items(Option.EXTENSIONS), action.readsSpirv()));
      options.deniedExtensions(ExtensionCatalog.denied(arguments.items(Option.EXTENSIONS)));
    }
    readWritersChoices(arguments, options);
    readReadersChoices(arguments, options);
    return options;
  }

  static int llvmVersion(Arguments arguments) {
    return arguments.number(Option.LLVM_VERSION, OLDEST_LLVM, NEWEST_LLVM, NEWEST_LLVM);
  }

  private static Version maxVersion(Arguments arguments) {
    String versionText = arguments.value(Option.MAX_VERSION);
    Version version = versionText == null ? Version.LATEST : Version.parse(versionText);
    if (version == null) {
      throw arguments.invalid(
          Option.MAX_VERSION, "a version from " + Version.V1_0 + " to " + Version.LATEST);
    }
    return version;
  }

  private static void readWritersChoices(Arguments arguments, TranslationOptions.Builder options) {
    if (arguments.has(Option.EXT_INST)) {
      options.openClInstructions(
          arguments.choice(Option.EXT_INST, Map.of("none", false, "OpenCL.std", true)));
    }
    if (arguments.has(Option.FP_CONTRACT)) {
      options.fpContract(
          arguments.choice(
              Option.FP_CONTRACT,
              Map.of("on", FpContract.ON, "off", FpContract.OFF, "fast", FpContract.FAST)));
    }
    if (arguments.has(Option.DEBUG_INFO_VERSION)) {
      options.debugDialect(
          arguments.choice(
              Option.DEBUG_INFO_VERSION,
              Map.of(
                  "legacy",
                  DebugDialect.LEGACY,
                  "ocl-100",
                  DebugDialect.OPENCL_100,
                  "nonsemantic-shader-100",
                  DebugDialect.SHADER_100,
                  "nonsemantic-shader-200",
                  DebugDialect.SHADER_200)));
    }
  }

  private static void readReadersChoices(Arguments arguments, TranslationOptions.Builder options) {
    if (arguments.has(Option.TARGET_ENV)) {
      options.targetEnvironment(
          arguments.choice(
              Option.TARGET_ENV,
              Map.of(
                  "CL1.2",
                  TargetEnvironment.OPENCL_1_2,
                  "CL2.0",
                  TargetEnvironment.OPENCL_2_0,
                  "SPV-IR",
                  TargetEnvironment.SPIRV_FRIENDLY)));
    }
    if (arguments.has(Option.BUILTIN_FORMAT)) {
      options.builtinFormat(
          arguments.choice(
              Option.BUILTIN_FORMAT,
              Map.of("function", BuiltinFormat.FUNCTION, "global", BuiltinFormat.GLOBAL)));
    }
  }

  private static Set<String> extensions(List<String> edits, boolean reading) {
    try {
      return ExtensionCatalog.select(edits, reading);
    } catch (IllegalArgumentException e) {
      throw new UsageException(e.getMessage() + suggestion(edits));
    }
  }

  /** Suggests a name for the first edit that the catalog refuses. */
  private static String suggestion(List<String> edits) {
    List<String> known = new ArrayList<>();
    for (ExtensionEntry entry : ExtensionCatalog.entries()) {
      known.add("+" + entry.name());
      known.add("-" + entry.name());
    }
    known.addAll(List.of("+all", "-all"));
    for (String edit : edits) {
      if (!known.contains(edit)
          && (edit.isEmpty() || ExtensionCatalog.find(edit.substring(1)) == null)) {
        return Spelling.suggestion(edit, known);
      }
    }
    return "";
  }

  /** The {@code --fnvar-*} options, by name, for the extension that they belong to. */
  private static Map<String, String> variantSettings(Arguments arguments, Action action) {
    Map<String, String> settings = new HashMap<>();
    for (Option option : EnumSet.range(Option.VARIANT_CATEGORY, Option.VARIANT_CAPABILITIES)) {
      if (arguments.has(option)) {
        boolean isList = option == Option.VARIANT_FEATURES || option == Option.VARIANT_CAPABILITIES;
        String value =
            isList
                ? String.join(",", arguments.all(option))
                : String.valueOf(arguments.value(option));
        if (!value.matches(isList ? "\\d{1,9}(,\\d{1,9})*+" : "\\d{1,9}")) {
          throw arguments.invalid(option, isList ? "numbers joined by commas" : "a number");
        }
        settings.put(option.word(), value);
      }
    }
    if (arguments.isOn(Option.VARIANTS)) {
      if (action != Action.TO_LLVM) {
        throw new UsageException("--fnvar-spec-enable needs -r");
      }
      String output = arguments.value(Option.VARIANT_OUTPUT);
      if (output != null && (output.equals("-") || arguments.inputs().size() > 1)) {
        throw new UsageException("--fnvar-spv-out needs the name of a file, and a single input");
      }
      settings.put(Option.VARIANTS.word(), "true");
    } else if (!settings.isEmpty() || arguments.has(Option.VARIANT_OUTPUT)) {
      throw new UsageException("the --fnvar options need --fnvar-spec-enable");
    }
    return settings;
  }
}
