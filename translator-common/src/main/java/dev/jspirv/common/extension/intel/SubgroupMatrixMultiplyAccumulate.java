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
 * {@code __spirv_SubgroupMatrixMultiplyAccumulateINTEL(k, a, b, c[, flags])}, the product of
 * matrices that a sub-group holds between its work-items.
 */
@SpirvExtension(
    name = SubgroupMatrixMultiplyAccumulate.NAME,
    summary = "Sub-group matrix multiplication and accumulation",
    symbols = {MatrixProducts.PLAIN})
public final class SubgroupMatrixMultiplyAccumulate implements CheckedInstructions {
  static final String NAME = "SPV_INTEL_subgroup_matrix_multiply_accumulate";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(Spelling.of().convergent(), Op.SubgroupMatrixMultiplyAccumulateINTEL);
    return table;
  }

  @Override
  public boolean checks(Op op) {
    return op == Op.SubgroupMatrixMultiplyAccumulateINTEL;
  }

  @Override
  public @Nullable String fault(Op op, Shape result, List<Shape> operands) {
    return MatrixProducts.fault(result, operands);
  }
}
