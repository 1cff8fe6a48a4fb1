package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.fpga.AnnotatedDecorations;
import dev.jspirv.common.extension.fpga.FieldRow;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Decoration;

/**
 * Latency constraints between FPGA operations, in the annotations of their pointers: {@code
 * {sycl-latency-anchor-id:LABEL}} and {@code {sycl-latency-constraint:LABEL,KIND,CYCLES}}.
 */
@SpirvExtension(
    name = FpgaLatencyControl.NAME,
    summary = "Latency constraints between FPGA operations",
    aliases = {"SPV_ALTERA_fpga_latency_control"},
    symbols = {AnnotatedDecorations.OF_POINTERS})
public final class FpgaLatencyControl extends AnnotatedDecorations {
  static final String NAME = "SPV_INTEL_fpga_latency_control";

  public FpgaLatencyControl() {
    super(
        FieldRow.named("sycl-latency-anchor-id", Decoration.LatencyControlLabelALTERA),
        FieldRow.named("sycl-latency-constraint", Decoration.LatencyControlConstraintALTERA));
  }
}
