package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.FunctionDecoration;
import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.Decoration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the FPGA clusters of a function stall: {@code !stall_enable} or {@code !stall_free}, with a
 * value that is not 0.
 */
@SpirvExtension(
    name = FpgaClusterAttributes.NAME,
    summary = "Stall behaviour of FPGA clusters",
    aliases = {"SPV_ALTERA_fpga_cluster_attributes"},
    metadata = {FpgaClusterAttributes.STALL_ENABLE, FpgaClusterAttributes.STALL_FREE})
public final class FpgaClusterAttributes implements Extension {
  static final String NAME = "SPV_INTEL_fpga_cluster_attributes";
  static final String STALL_ENABLE = "stall_enable";
  static final String STALL_FREE = "stall_free";

  @Override
  public List<FunctionDecoration> functionDecorations() {
    return List.of(
        flag(STALL_ENABLE, Decoration.StallEnableALTERA),
        flag(STALL_FREE, Decoration.StallFreeALTERA));
  }

  private static FunctionDecoration flag(String kind, Decoration decoration) {
    return new FunctionDecoration(kind, decoration) {
      @Override
      public int @Nullable [] encode(Function function, int[] integers) {
        return integers.length > 0 && integers[0] == 0 ? null : new int[0];
      }

      @Override
      public void decode(Function function, int[] literals) {
        super.decode(function, new int[] {1});
      }
    };
  }
}
