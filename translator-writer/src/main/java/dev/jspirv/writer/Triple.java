package dev.jspirv.writer;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.spirv.grammar.Version;
import org.jspecify.annotations.Nullable;

/**
 * What a module's target triple says.
 *
 * @param version the one in a name such as {@code spirv64v1.2}, which the module must then have
 */
record Triple(int pointerBits, @Nullable Version version) {
  private static final String SUBARCHITECTURE = "v1.";

  static Triple of(IrModule module) {
    String triple = module.triple();
    if (triple.isEmpty() && module.functions().isEmpty() && module.variables().isEmpty()) {
      return new Triple(64, null);
    }
    int end = triple.indexOf('-');
    String architecture = end < 0 ? triple : triple.substring(0, end);
    int suffix = architecture.indexOf(SUBARCHITECTURE);
    Version version = suffix < 0 ? null : Version.parse(architecture.substring(suffix + 1));
    return switch (version == null ? architecture : architecture.substring(0, suffix)) {
      case "spir", "spirv", "spirv32" -> new Triple(32, version);
      // As in llvm-spirv, a module without a triple is for a 64-bit device.
      case "spir64", "spirv64", "" -> new Triple(64, version);
      default -> throw new IrException(refusal(triple), module.tripleOffset());
    };
  }

  private static String refusal(String triple) {
    return "InvalidTargetTriple: Expects spir-unknown-unknown or spir64-unknown-unknown."
        + (" Actual target triple is " + triple)
        + "\nCompile for a SPIR target, or state one with --mtriple.";
  }

  /** As in LLVM's tools, a module that states no data layout has that of its target. */
  void settleDataLayout(IrModule module) {
    if (module.dataLayoutText().isEmpty()) {
      module.setDataLayoutText("e-p:" + pointerBits + ":" + pointerBits + "-i64:64");
    } else if (module.dataLayout().isBigEndian()) {
      throw new IrException("the data layout is big-endian, and SPIR targets are little-endian");
    }
  }

  /** The options with the triple's version as the limit. */
  TranslationOptions restrict(TranslationOptions options) {
    if (version == null) {
      return options;
    } else if (!options.maxVersion().isAtLeast(version)) {
      throw new IrException(
          "TripleMaxVersionIncompatible: Triple version and maximum version are incompatible.");
    }
    return options.toBuilder().maxVersion(version).build();
  }
}
