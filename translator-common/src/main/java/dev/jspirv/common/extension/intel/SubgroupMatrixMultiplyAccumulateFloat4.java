package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.MatrixProducts;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Instruction;
import dev.jspirv.spirv.generated.MatrixMultiplyAccumulateOperands;

/**
 * The flags of a sub-group's matrix product, plain or scaled, that say that a factor holds packed
 * FP4 numbers.
 */
@SpirvExtension(
    name = SubgroupMatrixMultiplyAccumulateFloat4.NAME,
    summary = "4-bit floating-point operands of sub-group matrix multiplication",
    symbols = {MatrixProducts.PLAIN, MatrixProducts.SCALED})
public final class SubgroupMatrixMultiplyAccumulateFloat4 implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_matrix_multiply_accumulate_float4";
  private static final int FLAGS =
      MatrixMultiplyAccumulateOperands.MatrixAPackedFloat4E2M1INTEL
          | MatrixMultiplyAccumulateOperands.MatrixBPackedFloat4E2M1INTEL;

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    MatrixProducts.requireFor(FLAGS, "FP4", NAME, instruction, emitter);
  }
}
