package dev.jspirv.common.extension.khr;

import static dev.jspirv.common.builtin.Operand.constant;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Domain;
import dev.jspirv.common.builtin.GroupArithmetic;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;
import java.util.List;

/**
 * More reductions and scans of a group: {@code __spirv_GroupIMulKHR} and the like, which OpenCL C
 * spells {@code work_group_reduce_mul}, {@code work_group_scan_inclusive_logical_and} and so on.
 */
@SpirvExtension(
    name = UniformGroupInstructions.NAME,
    summary = "Group products, and bitwise and logical group operations",
    symbols = {"work_group_reduce_", "work_group_scan_", "sub_group_reduce_", "sub_group_scan_"})
public final class UniformGroupInstructions implements Extension {
  static final String NAME = "SPV_KHR_uniform_group_instructions";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    add(new GroupArithmetic(table, "work_group_", constant(Scope.Workgroup)));
    add(new GroupArithmetic(table, "sub_group_", constant(Scope.Subgroup)));
    return table;
  }

  private static void add(GroupArithmetic rows) {
    rows.add("mul", Domain.INTEGER, Op.GroupIMulKHR);
    rows.add("mul", Domain.FLOAT, Op.GroupFMulKHR);
    // llvm-spirv writes the longer names; cl_khr_work_group_uniform_arithmetic has the shorter.
    for (String prefix : List.of("bitwise_", "")) {
      rows.add(prefix + "and", Domain.INTEGER, Op.GroupBitwiseAndKHR);
      rows.add(prefix + "or", Domain.INTEGER, Op.GroupBitwiseOrKHR);
      rows.add(prefix + "xor", Domain.INTEGER, Op.GroupBitwiseXorKHR);
    }
    rows.addLogical("and", Op.GroupLogicalAndKHR);
    rows.addLogical("or", Op.GroupLogicalOrKHR);
    rows.addLogical("xor", Op.GroupLogicalXorKHR);
  }
}
