package dev.jspirv.common.extension.khr;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;

/**
 * Rotates values across a sub-group: {@code __spirv_GroupNonUniformRotateKHR}, which OpenCL C
 * spells {@code sub_group_rotate} and {@code sub_group_clustered_rotate}.
 */
@SpirvExtension(
    name = SubgroupRotate.NAME,
    summary = "Rotation of values across a sub-group",
    symbols = {"sub_group_rotate", "sub_group_clustered_rotate"})
public final class SubgroupRotate implements Extension {
  static final String NAME = "SPV_KHR_subgroup_rotate";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    Op rotate = Op.GroupNonUniformRotateKHR;
    Operand scope = constant(Scope.Subgroup);
    table.add("sub_group_rotate", rotate, scope, argument(0), argument(1));
    table
        .add(
            "sub_group_clustered_rotate",
            rotate,
            scope,
            argument(0),
            argument(1),
            Operand.clusterSize(2))
        .flavors(PLAIN, PLAIN, UNSIGNED);
    table.spell(Spelling.of(PLAIN, PLAIN, UNSIGNED).convergent(), rotate);
    return table;
  }
}
