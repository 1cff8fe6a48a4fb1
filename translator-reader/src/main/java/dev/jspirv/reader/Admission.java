package dev.jspirv.reader;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.catalog.DeclaredRules;
import dev.jspirv.common.catalog.ExtensionCatalog;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.ExecutionModel;
import dev.jspirv.spirv.generated.MemoryModel;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.List;

/** Decides from a module's preamble whether it can be read, and with which extensions. */
final class Admission {
  private Admission() {}

  /** Refuses the module, or returns the extensions that it declares. */
  static List<Extension> admit(SpirvModule source, TranslationOptions options) {
    SpirvBinary.checkVersion(source.version(), options.maxVersion());
    requireKernel(source);
    for (SpirvInstruction declaration : source.globals(Op.Extension)) {
      requireEnabled(declaration, options);
    }
    List<Capability> capabilities = new ArrayList<>();
    for (SpirvInstruction declaration : source.globals(Op.Capability)) {
      Capability capability = Capability.byValue(declaration.operand(0));
      if (capability != null) {
        capabilities.add(capability);
      }
    }
    List<String> names = new ArrayList<>(source.extensions());
    // From SPIR-V 1.6 on, a non-semantic set is imported without its extension.
    for (SpirvInstruction set : source.globals(Op.ExtInstImport)) {
      if (ExtInstSet.isNonSemantic(set.string(0))) {
        names.add(ExtInstSet.NON_SEMANTIC_EXTENSION);
      }
    }
    return ExtensionCatalog.forReading(names, capabilities);
  }

  private static void requireKernel(SpirvModule source) {
    for (SpirvInstruction entry : source.globals(Op.EntryPoint)) {
      ExecutionModel model = entry.enumerant(0, ExecutionModel.TABLE);
      if (model != ExecutionModel.Kernel) {
        throw notKernel(entry, "entry point '" + entry.string(2) + "' is " + model);
      }
    }
    List<SpirvInstruction> models = source.globals(Op.MemoryModel);
    if (models.size() != 1) {
      throw SpirvException.invalidModule(-1, "it must have exactly one OpMemoryModel");
    }
    MemoryModel model = models.get(0).enumerant(1, MemoryModel.TABLE);
    if (source.declares(Capability.Shader) && model != MemoryModel.OpenCL) {
      throw notKernel(models.get(0), "memory model is " + model);
    }
  }

  private static SpirvException notKernel(SpirvInstruction evidence, String reason) {
    return SpirvException.atWord(
        evidence.offset(),
        "this is a Shader module (its " + reason + "); only Kernel modules can be translated");
  }

  private static void requireEnabled(SpirvInstruction declaration, TranslationOptions options) {
    String name = declaration.string(0);
    if (options.allows(name)) {
      return;
    }
    DeclaredRules.requireKnown(name, declaration.offset());
    throw SpirvException.invalidModule(
        declaration.offset(),
        "input SPIR-V module uses extension '"
            + name
            + "' which were disabled by --spirv-ext option");
  }
}
