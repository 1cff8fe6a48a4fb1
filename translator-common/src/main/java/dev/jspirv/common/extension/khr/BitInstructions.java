package dev.jspirv.common.extension.khr;

import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.spirv.generated.Op;

/** Bit reversal and bit fields in kernels. */
@SpirvExtension(
    name = BitInstructions.NAME,
    whenEnabled = true,
    summary = "Bit reversal and bit fields in kernels",
    symbols = {"bitfield_", "bit_reverse"})
public final class BitInstructions implements Extension {
  static final String NAME = "SPV_KHR_bit_instructions";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    add(table, "bitfield_insert", Op.BitFieldInsert, PLAIN, PLAIN, UNSIGNED);
    add(table, "bitfield_extract_signed", Op.BitFieldSExtract, PLAIN, UNSIGNED);
    table.add("bitfield_extract_unsigned", Op.BitFieldUExtract).flavors(PLAIN, UNSIGNED);
    table.spell(Spelling.of(UNSIGNED), Op.BitFieldUExtract);
    add(table, "bit_reverse", Op.BitReverse);
    return table;
  }

  private static void add(BuiltinTable table, String name, Op op, Flavor... flavors) {
    table.add(name, op).flavors(flavors);
    table.spell(Spelling.of(flavors), op);
  }

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    return options.allows(NAME)
        && !instruction.type().scalar().isInteger(1)
        && instruction instanceof Call call
        && call.callee() instanceof Function callee
        && Intrinsic.of(callee) == Intrinsic.BITREVERSE;
  }
}
