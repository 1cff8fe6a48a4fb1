package dev.jspirv.common.catalog;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.ModuleRules;
import dev.jspirv.common.hook.ModuleSpecializer;
import dev.jspirv.spirv.binary.LiteralStrings;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.List;

/** Applies the {@link ModuleRules} of the extensions that a module declares. */
public final class DeclaredRules {
  private DeclaredRules() {}

  public static void check(SpirvModule module, List<Extension> extensions) {
    for (Extension extension : extensions) {
      if (extension instanceof ModuleRules rules) {
        rules.check(module);
      }
    }
  }

  /** Refuses the name of an extension that is declared at an offset, if the name is unknown. */
  public static void requireKnown(String name, int offset) {
    if (ExtensionCatalog.find(name) == null) {
      throw SpirvException.invalidModule(
          offset, "input SPIR-V module uses unknown extension '" + name + "'");
    }
  }

  /** A module that calls for no rules is not even indexed, so it may be malformed. */
  public static void check(int[] words) {
    List<Extension> extensions = ExtensionCatalog.forReading(declaredNames(words), List.of());
    for (Extension extension : extensions) {
      if (extension instanceof ModuleRules) {
        check(SpirvModule.of(words), extensions);
        return;
      }
    }
  }

  /** What is left of a module once each {@link ModuleSpecializer} that it declares has run. */
  public static int[] specialize(int[] words, TranslationOptions options) {
    int[] left = words;
    for (Extension extension : ExtensionCatalog.forReading(declaredNames(words), List.of())) {
      if (extension instanceof ModuleSpecializer specializer) {
        left = specializer.specialize(left, options);
      }
    }
    return left;
  }

  private static List<String> declaredNames(int[] words) {
    List<String> names = new ArrayList<>();
    for (int at = SpirvBinary.HEADER_WORDS; at < words.length; at = SpirvBinary.end(words, at)) {
      Op op = SpirvBinary.op(words, at);
      if (op == Op.Extension) {
        String name = LiteralStrings.decode(words, at + 1, SpirvBinary.end(words, at) - at - 1);
        requireKnown(name, at);
        names.add(name);
      } else if (op == Op.ExtInstImport || op == Op.MemoryModel) {
        break;
      }
    }
    return names;
  }
}
