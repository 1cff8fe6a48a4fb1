package dev.jspirv.common.extension.khr;

import static dev.jspirv.common.builtin.Operand.constant;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;

/**
 * Reads a clock: {@code __spirv_ReadClockKHR} of a scope, which OpenCL C spells {@code
 * clock_read_device}, {@code clock_read_hilo_sub_group} and the like.
 */
@SpirvExtension(
    name = ShaderClock.NAME,
    summary = "Reading a clock",
    symbols = {"clock_read_"})
public final class ShaderClock implements Extension {
  static final String NAME = "SPV_KHR_shader_clock";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    add(table, "device", Scope.Device);
    add(table, "work_group", Scope.Workgroup);
    add(table, "sub_group", Scope.Subgroup);
    table.spell(Spelling.of().withUnsignedResult(), Op.ReadClockKHR);
    return table;
  }

  private static void add(BuiltinTable table, String clock, Scope scope) {
    table
        .add("clock_read_hilo_" + clock, Op.ReadClockKHR, constant(scope))
        .whenSpirv(site -> site.result().isVector());
    table.add("clock_read_" + clock, Op.ReadClockKHR, constant(scope));
  }
}
