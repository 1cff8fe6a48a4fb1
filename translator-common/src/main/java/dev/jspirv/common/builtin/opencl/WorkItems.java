package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.spirv.generated.BuiltIn;

/** The work-item functions, which read builtin variables. */
final class WorkItems {
  static final BuiltinTable TABLE = new BuiltinTable();

  static {
    add("get_work_dim", BuiltIn.WorkDim);
    add("get_global_size", BuiltIn.GlobalSize);
    add("get_global_id", BuiltIn.GlobalInvocationId);
    add("get_global_offset", BuiltIn.GlobalOffset);
    add("get_global_linear_id", BuiltIn.GlobalLinearId);
    add("get_local_size", BuiltIn.WorkgroupSize);
    add("get_enqueued_local_size", BuiltIn.EnqueuedWorkgroupSize);
    add("get_local_id", BuiltIn.LocalInvocationId);
    add("get_local_linear_id", BuiltIn.LocalInvocationIndex);
    add("get_num_groups", BuiltIn.NumWorkgroups);
    add("get_group_id", BuiltIn.WorkgroupId);
    add("get_sub_group_size", BuiltIn.SubgroupSize);
    add("get_max_sub_group_size", BuiltIn.SubgroupMaxSize);
    add("get_num_sub_groups", BuiltIn.NumSubgroups);
    add("get_enqueued_num_sub_groups", BuiltIn.NumEnqueuedSubgroups);
    add("get_sub_group_id", BuiltIn.SubgroupId);
    add("get_sub_group_local_id", BuiltIn.SubgroupLocalInvocationId);
    add("get_sub_group_eq_mask", BuiltIn.SubgroupEqMask);
    add("get_sub_group_ge_mask", BuiltIn.SubgroupGeMask);
    add("get_sub_group_gt_mask", BuiltIn.SubgroupGtMask);
    add("get_sub_group_le_mask", BuiltIn.SubgroupLeMask);
    add("get_sub_group_lt_mask", BuiltIn.SubgroupLtMask);
  }

  private WorkItems() {}

  private static void add(String name, BuiltIn variable) {
    TABLE.add(name, variable).flavors(UNSIGNED);
  }
}
