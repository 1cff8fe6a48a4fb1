package dev.jspirv.common.extension.intel;

import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.mangle.Flavor.CONST_UNSIGNED;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Condition;
import dev.jspirv.common.builtin.GroupArithmetic;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;
import java.util.List;

/** Sub-group shuffles, and block reads and writes. */
@SpirvExtension(
    name = Subgroups.NAME,
    summary = "Sub-group shuffles, and block reads and writes",
    symbols = {"intel_sub_group_"})
public final class Subgroups implements Extension {
  static final String NAME = "SPV_INTEL_subgroups";

  private static final String PREFIX = "intel_sub_group_";

  /** How the block functions name elements of 8, 16, 32 and 64 bits. */
  private static final List<String> ELEMENTS = List.of("_uc", "_us", "", "_ul");

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    addShuffles(table);
    for (int size = 0; size < ELEMENTS.size(); size++) {
      for (int lanes = 1; lanes <= 16; lanes *= 2) {
        addBlocks(table, ELEMENTS.get(size), 8 << size, lanes);
      }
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
  private static void addBlocks(BuiltinTable table, String element, int bits, int lanes) {
    String suffix = element + (lanes == 1 ? "" : lanes);
    String read = PREFIX + "block_read" + suffix;
    String write = PREFIX + "block_write" + suffix;
    Condition reads = site -> has(site.result(), bits, lanes);
    Condition writes = site -> has(site.type(site.argumentCount() - 1), bits, lanes);
    table.add(read, Op.SubgroupBlockReadINTEL).flavors(CONST_UNSIGNED).whenSpirv(reads);
    table.add(read, Op.SubgroupImageBlockReadINTEL).whenSpirv(reads);
    table.add(write, Op.SubgroupBlockWriteINTEL).flavors(UNSIGNED).whenSpirv(writes);
    table
        .add(write, Op.SubgroupImageBlockWriteINTEL)
        .flavors(PLAIN, PLAIN, UNSIGNED)
        .whenSpirv(writes);
    if (element.isEmpty()) {
      // Added later, these synonyms are never the first to match an instruction.
      addBlocks(table, "_ui", bits, lanes);
    }
  }

  private static boolean has(Type type, int bits, int lanes) {
    return type.scalar().bits() == bits && Math.max(1, type.memberCount()) == lanes;
  }
}
