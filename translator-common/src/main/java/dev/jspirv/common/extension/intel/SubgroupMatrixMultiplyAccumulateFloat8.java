package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.MatrixProducts;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Instruction;
import dev.jspirv.spirv.generated.MatrixMultiplyAccumulateOperands;

/**
 * The flags of a sub-group's matrix product, plain or scaled, that say that a factor holds packed
 * FP8 numbers.
 */
@SpirvExtension(
    name = SubgroupMatrixMultiplyAccumulateFloat8.NAME,
    summary = "8-bit floating-point operands of sub-group matrix multiplication",
    symbols = {MatrixProducts.PLAIN, MatrixProducts.SCALED})
public final class SubgroupMatrixMultiplyAccumulateFloat8 implements Extension {
  static final String NAME = "SPV_INTEL_subgroup_matrix_multiply_accumulate_float8";
  private static final int FLAGS =
      MatrixMultiplyAccumulateOperands.MatrixAPackedFloat8E4M3INTEL
          | MatrixMultiplyAccumulateOperands.MatrixBPackedFloat8E4M3INTEL
          | MatrixMultiplyAccumulateOperands.MatrixAPackedFloat8E5M2INTEL
          | MatrixMultiplyAccumulateOperands.MatrixBPackedFloat8E5M2INTEL;

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    MatrixProducts.requireFor(FLAGS, "FP8", NAME, instruction, emitter);
  }
}
