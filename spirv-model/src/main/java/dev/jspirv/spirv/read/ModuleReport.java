package dev.jspirv.spirv.read;

import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.AddressingModel;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.MemoryModel;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import java.util.ArrayList;
import java.util.List;

/**
 * What a module asks of its consumer, as {@code --spirv-print-report} lists it. Names are those of
 * llvm-spirv's text form, and a capability that the grammar lacks is given by its number.
 */
public record ModuleReport(
    Version version,
    String memoryModel,
    String addressingModel,
    List<String> capabilities,
    List<String> extensions,
    List<String> extendedInstructionSets) {
  public static ModuleReport of(SpirvModule module) {
    List<SpirvInstruction> models = module.globals(Op.MemoryModel);
    if (models.isEmpty()) {
      throw SpirvException.invalidModule(SpirvBinary.HEADER_WORDS, "there is no OpMemoryModel");
    }
    List<String> capabilities = new ArrayList<>();
    for (SpirvInstruction instruction : module.globals(Op.Capability)) {
      int number = instruction.operand(0);
      Capability known = Capability.byValue(number);
      capabilities.add(
          known == null ? Integer.toUnsignedString(number) : known.facts().textSpelling());
    }
    List<String> sets = new ArrayList<>();
    for (SpirvInstruction set : module.globals(Op.ExtInstImport)) {
      sets.add(set.string(0));
    }
    return new ModuleReport(
        module.version(),
        models.get(0).enumerant(1, MemoryModel.TABLE).name(),
        models.get(0).enumerant(0, AddressingModel.TABLE).name(),
        List.copyOf(capabilities),
        module.extensions(),
        List.copyOf(sets));
  }
}
