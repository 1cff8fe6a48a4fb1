package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;

/**
 * Sub-group loads, stores and prefetches of two-dimensional blocks: {@code
 * __spirv_Subgroup2DBlockLoadINTEL} and the like. The grammar has their operands and capabilities.
 * They are collective, so they are read as convergent calls.
 */
@SpirvExtension(
    name = BlockIo2d.NAME,
    summary = "Sub-group loads, stores and prefetches of two-dimensional blocks")
public final class BlockIo2d implements Extension {
  static final String NAME = "SPV_INTEL_2d_block_io";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(
        Spelling.of().convergent(),
        Op.Subgroup2DBlockLoadINTEL,
        Op.Subgroup2DBlockLoadTransformINTEL,
        Op.Subgroup2DBlockLoadTransposeINTEL,
        Op.Subgroup2DBlockPrefetchINTEL,
        Op.Subgroup2DBlockStoreINTEL);
    return table;
  }
}
