package dev.jspirv.writer.emit;

import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.Section;
import dev.jspirv.writer.lower.ModuleFacts;

/** Writes what the module's named metadata says of it: memory model, source and requirements. */
final class Preamble {
  private final Emission out;
  private final IrModule module;

  Preamble(Emission out) {
    this.out = out;
    module = out.translation.module();
  }

  void emit() {
    out.spirv.importSet(ExtInstSet.OPENCL_STD);
    out.gate.require(Capability.Kernel);
    out.spirv
        .begin(Op.MemoryModel)
        .add(ModuleFacts.integers(module, ModuleFacts.MEMORY_MODEL))
        .emit(Section.MEMORY_MODEL);
    out.spirv
        .begin(Op.Source)
        .add(ModuleFacts.integers(module, ModuleFacts.SOURCE))
        .emit(Section.SOURCE);
    for (String name : ModuleFacts.strings(module, ModuleFacts.SOURCE_EXTENSIONS)) {
      out.spirv.begin(Op.SourceExtension).add(name).intern(Section.SOURCE_EXTENSIONS);
    }
    emitRequirements();
  }

  private void emitRequirements() {
    for (String extension : ModuleFacts.strings(module, "spirv.Extension")) {
      out.gate.requireExtension(extension, "!spirv.Extension");
    }
    for (MdNode node : module.namedNodes("spirv.Capability")) {
      int[] numbers = MetadataLiterals.integers(node, 0);
      for (int i = 0; numbers != null && i < numbers.length; i++) {
        Capability capability = Capability.byValue(numbers[i]);
        if (capability == null) {
          throw new IrException("!spirv.Capability holds the unknown capability " + numbers[i]);
        }
        out.gate.require(capability);
      }
    }
  }
}
