package dev.jspirv.common.extension.intel;

import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.Arrays;
import java.util.List;

/**
 * Named sub-group sizes. A {@code !intel_reqd_sub_group_size} of -1 asks for the device's primary
 * size. Without the extension it is written as that number.
 */
@SpirvExtension(
    name = SubgroupRequirements.NAME,
    summary = "Named sub-group sizes",
    whenEnabled = true)
public final class SubgroupRequirements implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_requirements";

  private static final String KIND = "intel_reqd_sub_group_size";
  private static final int PRIMARY_IN_LLVM = -1;
  private static final int PRIMARY = 0;

  @Override
  public void lower(Translation translation) {
    IrModule module = translation.module();
    for (Function function : module.functions()) {
      MdNode node = function.metadata(KIND);
      int[] size = node == null ? null : MetadataLiterals.integers(node, 0);
      if (Arrays.equals(size, new int[] {PRIMARY_IN_LLVM})
          && function.isKernel()
          && !function.isDeclaration()) {
        int mode = ExecutionMode.NamedSubgroupSizeINTEL.value();
        new ExecutionModeNode(function, mode, List.of(MetadataLiterals.i32(module, PRIMARY)))
            .addToModule();
        function.setMetadata(KIND, null);
      }
    }
  }

  @Override
  public boolean readExecutionMode(Importer in, SpirvInstruction mode, Function kernel) {
    if (mode.operand(1) != ExecutionMode.NamedSubgroupSizeINTEL.value()
        || mode.operand(2) != PRIMARY) {
      return false;
    }
    kernel.setMetadata(KIND, MetadataLiterals.tuple(in.module(), PRIMARY_IN_LLVM));
    return true;
  }
}
