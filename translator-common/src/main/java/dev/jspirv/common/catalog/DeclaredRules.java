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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
    Map<String, Integer> declared = declarations(words);
    for (Map.Entry<String, Integer> declaration : declared.entrySet()) {
      requireKnown(declaration.getKey(), declaration.getValue());
    }
    List<Extension> extensions = ExtensionCatalog.forReading(declared.keySet(), List.of());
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
    for (Extension extension :
        ExtensionCatalog.forReading(declarations(words).keySet(), List.of())) {
      if (extension instanceof ModuleSpecializer specializer) {
        left = specializer.specialize(left, options);
      }
    }
    return left;
  }

  /** The offset of each extension's declaration, by its name. */
  private static Map<String, Integer> declarations(int[] words) {
    Map<String, Integer> names = new LinkedHashMap<>();
    for (int at = SpirvBinary.HEADER_WORDS; at < words.length; at = SpirvBinary.end(words, at)) {
      Op op = SpirvBinary.op(words, at);
      if (op == Op.Extension) {
        String name = LiteralStrings.decode(words, at + 1, SpirvBinary.end(words, at) - at - 1);
        names.put(name, at);
      } else if (op == Op.ExtInstImport || op == Op.MemoryModel) {
        break;
      }
    }
    return names;
  }
}
