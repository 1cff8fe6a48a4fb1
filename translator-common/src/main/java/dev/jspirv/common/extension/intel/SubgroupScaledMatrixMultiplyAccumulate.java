package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.MatrixProducts;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code __spirv_SubgroupScaledMatrixMultiplyAccumulateINTEL(k, a, b, c, scale_a, scale_b[,
 * flags])}, a sub-group's product of matrices whose blocks have scales.
 */
@SpirvExtension(
    name = SubgroupScaledMatrixMultiplyAccumulate.NAME,
    summary = "Sub-group matrix multiplication with scale factors",
    symbols = {MatrixProducts.SCALED})
public final class SubgroupScaledMatrixMultiplyAccumulate implements CheckedInstructions {
  static final String NAME = "SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(Spelling.of().convergent(), Op.SubgroupScaledMatrixMultiplyAccumulateINTEL);
    return table;
  }

  @Override
  public boolean checks(Op op) {
    return op == Op.SubgroupScaledMatrixMultiplyAccumulateINTEL;
  }

  @Override
  public @Nullable String fault(Op op, Shape result, List<Shape> operands) {
    return MatrixProducts.fault(result, operands);
  }
}
