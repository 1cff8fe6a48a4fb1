package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.FunctionDecoration;
import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.Decoration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pipelining of the invocations of an FPGA function: {@code !initiation_interval}, {@code
 * !max_concurrency} and {@code !pipeline_kernel}, each with one number.
 */
@SpirvExtension(
    name = FpgaInvocationPipeliningAttributes.NAME,
    summary = "Pipelining of FPGA function invocations",
    aliases = {"SPV_ALTERA_fpga_invocation_pipelining_attributes"},
    metadata = {
      FpgaInvocationPipeliningAttributes.INTERVAL,
      FpgaInvocationPipeliningAttributes.CONCURRENCY,
      FpgaInvocationPipeliningAttributes.PIPELINE
    })
public final class FpgaInvocationPipeliningAttributes implements Extension {
  static final String NAME = "SPV_INTEL_fpga_invocation_pipelining_attributes";
  static final String INTERVAL = "initiation_interval";
  static final String CONCURRENCY = "max_concurrency";
  static final String PIPELINE = "pipeline_kernel";

  @Override
  public List<FunctionDecoration> functionDecorations() {
    return List.of(
        new Interval(),
        new FunctionDecoration(CONCURRENCY, Decoration.MaxConcurrencyALTERA),
        new FunctionDecoration(PIPELINE, Decoration.PipelineEnableALTERA));
  }

  /** An interval of 0 leaves the choice to the compiler, as no decoration does. */
  private static final class Interval extends FunctionDecoration {
    Interval() {
      super(INTERVAL, Decoration.InitiationIntervalALTERA);
    }

    @Override
    public int @Nullable [] encode(Function function, int[] cycles) {
      return cycles.length == 1 && cycles[0] == 0 ? null : cycles;
    }
  }
}
