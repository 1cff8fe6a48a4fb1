package dev.jspirv.common.extension.intel;

import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.mangle.Flavor.CONST_UNSIGNED;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.GroupArithmetic;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;

/**
 * Sub-group shuffles, and block reads and writes, which OpenCL C spells {@code
 * intel_sub_group_shuffle}, {@code intel_sub_group_block_read_us2} and the like.
 */
@SpirvExtension(
    name = Subgroups.NAME,
    summary = "Sub-group shuffles, and block reads and writes",
    symbols = {"intel_sub_group_"})
public final class Subgroups implements Extension {
  static final String NAME = "SPV_INTEL_subgroups";

  private static final String PREFIX = "intel_sub_group_";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    addShuffles(table);
    for (BlockShape shape : BlockShape.all()) {
      if (shape.bits() == 32) {
        addBlocks(table, shape.count(), shape);
      }
      addBlocks(table, shape.suffix(), shape);
    }
    table.spell(Spelling.of(CONST_UNSIGNED).withResult().convergent(), Op.SubgroupBlockReadINTEL);
    table.spell(Spelling.of(UNSIGNED).convergent(), Op.SubgroupBlockWriteINTEL);
    table.spell(Spelling.of().withResult().convergent(), Op.SubgroupImageBlockReadINTEL);
    table.spell(Spelling.of(PLAIN, PLAIN, UNSIGNED).convergent(), Op.SubgroupImageBlockWriteINTEL);
    new GroupArithmetic(table, PREFIX, constant(Scope.Subgroup)).asAliases().addUniform();
    return table;
  }

  private static void addShuffles(BuiltinTable table) {
    addShuffle(table, "", Op.SubgroupShuffleINTEL, PLAIN, UNSIGNED);
    addShuffle(table, "_xor", Op.SubgroupShuffleXorINTEL, PLAIN, UNSIGNED);
    addShuffle(table, "_up", Op.SubgroupShuffleUpINTEL, PLAIN, PLAIN, UNSIGNED);
    addShuffle(table, "_down", Op.SubgroupShuffleDownINTEL, PLAIN, PLAIN, UNSIGNED);
  }

  private static void addShuffle(BuiltinTable table, String suffix, Op op, Flavor... flavors) {
    table.add(PREFIX + "shuffle" + suffix, op).flavors(flavors);
    table.spell(Spelling.of(flavors).convergent(), op);
  }

  /** Adds the reads and writes of one type, from memory and from images. */
  private static void addBlocks(BuiltinTable table, String suffix, BlockShape shape) {
    String read = PREFIX + "block_read" + suffix;
    String write = PREFIX + "block_write" + suffix;
    table.add(read, Op.SubgroupBlockReadINTEL).flavors(CONST_UNSIGNED).whenSpirv(shape.isResult());
    table.add(read, Op.SubgroupImageBlockReadINTEL).whenSpirv(shape.isResult());
    table.add(write, Op.SubgroupBlockWriteINTEL).flavors(UNSIGNED).whenSpirv(shape.isArgument(1));
    table
        .add(write, Op.SubgroupImageBlockWriteINTEL)
        .flavors(PLAIN, PLAIN, UNSIGNED)
        .whenSpirv(shape.isArgument(2));
  }
}
