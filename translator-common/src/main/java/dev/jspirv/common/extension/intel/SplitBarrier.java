package dev.jspirv.common.extension.intel;

import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.builtin.Operand.fence;
import static dev.jspirv.common.builtin.Operand.implied;
import static dev.jspirv.common.builtin.Operand.scope;
import static dev.jspirv.common.mangle.Flavor.MEMORY_SCOPE;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.MemorySemantics;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;

/**
 * Barriers split into an arrival, which releases, and a wait, which acquires. OpenCL C spells them
 * {@code intel_work_group_barrier_arrive} and {@code intel_work_group_barrier_wait}.
 */
@SpirvExtension(
    name = SplitBarrier.NAME,
    summary = "Barriers split into arrival and wait",
    symbols = {"intel_work_group_barrier_"})
public final class SplitBarrier implements Extension {
  static final String NAME = "SPV_INTEL_split_barrier";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    add(table, "arrive", Op.ControlBarrierArriveINTEL, MemorySemantics.Release);
    add(table, "wait", Op.ControlBarrierWaitINTEL, MemorySemantics.Acquire);
    return table;
  }

  private static void add(BuiltinTable table, String step, Op op, int ordering) {
    String name = "intel_work_group_barrier_" + step;
    Operand group = constant(Scope.Workgroup);
    table
        .add(name, op, group, implied(Scope.Workgroup), fence(0, ordering))
        .flavors(UNSIGNED)
        .spelledIn(TargetEnvironment.OPENCL_1_2);
    table.add(name, op, group, scope(1), fence(0, ordering)).flavors(UNSIGNED, MEMORY_SCOPE);
  }
}
