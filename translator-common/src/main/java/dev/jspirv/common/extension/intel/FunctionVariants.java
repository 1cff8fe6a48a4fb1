package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.ModuleSpecializer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.List;

/**
 * Variants of functions for different devices in one module. A linker makes such modules, and LLVM
 * IR has no spelling for them, so reading first keeps the variants of one device: the {@link
 * VariantDevice} of the {@code --fnvar-*} options, with the values of {@code --spec-const}.
 */
@SpirvExtension(
    name = FunctionVariants.NAME,
    summary = "Variants of functions for different devices in one module")
public final class FunctionVariants implements Extension, ModuleSpecializer {
  static final String NAME = "SPV_INTEL_function_variants";

  /** How many of a module's targets are tried when the user names none. */
  private static final int MAX_GUESSES = 16;

  @Override
  public int[] specialize(int[] words, TranslationOptions options) {
    if (!options.allows(NAME)) {
      return words; // The reader refuses it.
    }
    SpirvModule module = SpirvModule.of(words);
    VariantDevice device = new VariantDevice(options.extensionSettings());
    VariantConditions conditions = new VariantConditions(module, device, options.specializations());
    // A device that matches every target may suit several variants. Then it takes the first.
    List<SpirvInstruction> targets = module.globals(Op.SpecConstantTargetINTEL);
    for (int i = 0;
        i < Math.min(targets.size(), MAX_GUESSES) && isAmbiguous(module, conditions);
        i++) {
      conditions =
          new VariantConditions(
              module, device.orTarget(targets.get(i).operand(0)), options.specializations());
    }
    return new VariantPruner(words, module, conditions).prune();
  }

  private static boolean isAmbiguous(SpirvModule module, VariantConditions conditions) {
    for (SpirvFunction function : module.functions()) {
      for (SpirvInstruction instruction : function.body()) {
        if (instruction.op() == Op.ConditionalCopyObjectINTEL
            && conditions.keeps(function.id())
            && conditions.chosenBy(instruction).size() != 1) {
          return true;
        }
      }
    }
    return false;
  }
}
