package dev.jspirv.common.extension.intel;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;

/**
 * Sub-group reads and writes of image blocks, which OpenCL C spells {@code
 * intel_sub_group_media_block_read_uc4} and the like. It has the image last, and SPIR-V first.
 */
@SpirvExtension(
    name = MediaBlockIo.NAME,
    summary = "Sub-group reads and writes of image blocks",
    symbols = {"intel_sub_group_media_block_"})
public final class MediaBlockIo implements Extension {
  static final String NAME = "SPV_INTEL_media_block_io";

  @Override
  public BuiltinFamily builtins() {
    Op read = Op.SubgroupImageMediaBlockReadINTEL;
    Op write = Op.SubgroupImageMediaBlockWriteINTEL;
    Operand[] reading = {argument(3), argument(0), argument(1), argument(2)};
    Operand[] writing = {argument(4), argument(0), argument(1), argument(2), argument(3)};
    BuiltinTable table = new BuiltinTable();
    for (BlockShape shape : BlockShape.all()) {
      table
          .add("intel_sub_group_media_block_read" + shape.suffix(), read, reading)
          .whenSpirv(shape.isResult());
      table
          .add("intel_sub_group_media_block_write" + shape.suffix(), write, writing)
          .flavors(PLAIN, PLAIN, PLAIN, UNSIGNED)
          .whenSpirv(shape.isArgument(4));
    }
    table.spell(Spelling.of().withResult().convergent(), read);
    table.spell(Spelling.of().convergent(), write);
    return table;
  }
}
