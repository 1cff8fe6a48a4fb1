package dev.jspirv.common.extension.intel;

import com.google.common.primitives.Ints;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.FunctionDecoration;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.Decoration;
import java.util.List;

/**
 * The use of FPGA DSP blocks for a function's arithmetic. {@code !prefer_dsp} holds the mode, and
 * {@code !propagate_dsp_preference} says that it applies to callees too.
 */
@SpirvExtension(
    name = FpgaDspControl.NAME,
    summary = "The use of FPGA DSP blocks for arithmetic",
    aliases = {"SPV_ALTERA_fpga_dsp_control"},
    metadata = {FpgaDspControl.KIND})
public final class FpgaDspControl implements Extension {
  static final String NAME = "SPV_INTEL_fpga_dsp_control";
  static final String KIND = "prefer_dsp";

  private static final String PROPAGATE = "propagate_dsp_preference";

  @Override
  public List<FunctionDecoration> functionDecorations() {
    return List.of(new Preference());
  }

  private static final class Preference extends FunctionDecoration {
    Preference() {
      super(KIND, Decoration.MathOpDSPModeALTERA);
    }

    @Override
    public int[] encode(Function function, int[] mode) {
      MdNode node = function.metadata(PROPAGATE);
      int[] propagates = node == null ? null : MetadataLiterals.integers(node, 0);
      return Ints.concat(mode, propagates == null ? new int[] {0} : propagates);
    }

    @Override
    public void decode(Function function, int[] literals) {
      function.setMetadata(KIND, MetadataLiterals.tuple(function.module(), literals[0]));
      if (literals[1] != 0) {
        function.setMetadata(PROPAGATE, MetadataLiterals.tuple(function.module(), literals[1]));
      }
    }
  }
}
