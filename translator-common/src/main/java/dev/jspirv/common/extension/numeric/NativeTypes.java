package dev.jspirv.common.extension.numeric;

import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Capability;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks the options for the types that a conversion needs, which legalization cannot replace. */
final class NativeTypes {
  /** llvm-spirv names the extensions of all of these when none is enabled. */
  private static final List<Capability> SMALL_FORMATS =
      List.of(
          Capability.Float8EXT,
          Capability.Float4EXT,
          Capability.Float4E2M1INTEL,
          Capability.Int4TypeINTEL);

  private NativeTypes() {}

  static boolean allows(TranslationOptions options, Capability capability) {
    for (String extension : capability.facts().extensions()) {
      if (options.allows(extension)) {
        return true;
      }
    }
    return false;
  }

  /** Reports each extension that the calls of a declaration need and that is not enabled. */
  static void require(Translation translation, Conversion conversion, Function declaration) {
    TranslationOptions options = translation.options();
    List<@Nullable Capability> needed = new ArrayList<>();
    needed.add(conversion.from().capability());
    needed.add(conversion.to().capability());
    needed.add(forCarrier(declaration.signature().result(), options));
    for (Type parameter : declaration.signature().parameters()) {
      needed.add(forCarrier(parameter, options));
    }
    for (Capability capability : needed) {
      if (capability != null && !allows(options, capability)) {
        report(translation, capability, declaration);
      }
    }
  }

  private static @Nullable Capability forCarrier(Type type, TranslationOptions options) {
    Type element = Matrices.element(type);
    if (CoreTypes.isOddVector(type)
        && !allows(options, Capability.VectorAnyINTEL)
        && !allows(options, Capability.LongVectorEXT)) {
      return Capability.LongVectorEXT;
    } else if (!CoreTypes.isOddInteger(element)
        || allows(options, Capability.ArbitraryPrecisionIntegersALTERA)) {
      return null;
    }
    return element.bits() == 4
        ? Capability.Int4TypeINTEL
        : Capability.ArbitraryPrecisionIntegersALTERA;
  }

  private static void report(Translation translation, Capability capability, Function declaration) {
    String extension = capability.facts().extensions().get(0);
    Problems problems = translation.problems();
    if (problems.missingExtensions().contains(extension)) {
      return;
    }
    String wanted = extension;
    if (problems.missingExtensions().isEmpty()
        && SMALL_FORMATS.contains(capability)
        && !allowsSmallFormat(translation.options())) {
      List<String> all = new ArrayList<>();
      for (Capability format : SMALL_FORMATS) {
        all.addAll(format.facts().extensions());
      }
      wanted = "One of the following extensions: " + String.join(", ", all);
    }
    String message =
        Problems.REQUIRES_EXTENSION
            + wanted
            + " should be enabled to process conversion builtins\n";
    problems.errorSolvedBy(
        extension, message + IrPrinter.declaration(translation.module(), declaration), declaration);
  }

  private static boolean allowsSmallFormat(TranslationOptions options) {
    for (Capability format : SMALL_FORMATS) {
      if (allows(options, format)) {
        return true;
      }
    }
    return false;
  }
}
