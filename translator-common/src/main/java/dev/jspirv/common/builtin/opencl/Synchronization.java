package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.barrier;
import static dev.jspirv.common.builtin.Operand.bytes;
import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.builtin.Operand.fence;
import static dev.jspirv.common.builtin.Operand.implied;
import static dev.jspirv.common.builtin.Operand.oneLike;
import static dev.jspirv.common.builtin.Operand.orderedFence;
import static dev.jspirv.common.builtin.Operand.scope;
import static dev.jspirv.common.mangle.Flavor.CONST_UNSIGNED;
import static dev.jspirv.common.mangle.Flavor.CONST_VOID_POINTER;
import static dev.jspirv.common.mangle.Flavor.MEMORY_ORDER;
import static dev.jspirv.common.mangle.Flavor.MEMORY_SCOPE;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Result;
import dev.jspirv.common.builtin.Row;
import dev.jspirv.spirv.generated.MemorySemantics;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;
import dev.jspirv.spirv.generated.StorageClass;

/** Barriers, fences, asynchronous copies and the queries of a generic pointer's address space. */
final class Synchronization {
  static final BuiltinTable TABLE = new BuiltinTable();

  static {
    barriers();
    fences();
    copies();
    TABLE
        .add("get_fence", Op.GenericPtrMemSemantics)
        .flavors(CONST_VOID_POINTER)
        .returning(Result.FENCE_FLAGS);
    cast("__to_global", StorageClass.CrossWorkgroup);
    cast("__to_local", StorageClass.Workgroup);
    cast("__to_private", StorageClass.Function);
  }

  private Synchronization() {}

  private static void barriers() {
    unscopedBarrier("barrier", Scope.Workgroup);
    unscopedBarrier("work_group_barrier", Scope.Workgroup).alias();
    unscopedBarrier("barrier", Scope.Subgroup).whenSpirv(new WholeGroupArrives()).oneWay();
    unscopedBarrier("sub_group_barrier", Scope.Subgroup);
    scopedBarrier("work_group_barrier", Scope.Workgroup);
    scopedBarrier("sub_group_barrier", Scope.Subgroup);
  }

  private static Row unscopedBarrier(String name, Scope execution) {
    return TABLE
        .add(name, Op.ControlBarrier, constant(execution), implied(Scope.Workgroup), barrier(0))
        .flavors(UNSIGNED)
        .spelledIn(TargetEnvironment.OPENCL_1_2);
  }

  private static void scopedBarrier(String name, Scope execution) {
    TABLE
        .add(name, Op.ControlBarrier, constant(execution), scope(1), barrier(0))
        .flavors(UNSIGNED, MEMORY_SCOPE);
  }

  private static void fences() {
    legacyFence("mem_fence", MemorySemantics.AcquireRelease);
    legacyFence("read_mem_fence", MemorySemantics.Acquire).alias();
    legacyFence("write_mem_fence", MemorySemantics.Release).alias();
    TABLE
        .add("atomic_work_item_fence", Op.MemoryBarrier, scope(2), orderedFence(0, 1))
        .flavors(UNSIGNED, MEMORY_ORDER, MEMORY_SCOPE);
  }

  private static Row legacyFence(String name, int ordering) {
    return TABLE
        .add(name, Op.MemoryBarrier, implied(Scope.Workgroup), fence(0, ordering))
        .flavors(UNSIGNED)
        .spelledIn(TargetEnvironment.OPENCL_1_2);
  }

  private static void copies() {
    Operand group = constant(Scope.Workgroup);
    Operand[] plain = {group, argument(0), argument(1), argument(2), oneLike(2), argument(3)};
    Operand[] strided = {group, argument(0), argument(1), argument(2), argument(3), argument(4)};
    TABLE.add("async_work_group_copy", Op.GroupAsyncCopy, plain).alias();
    TABLE
        .add("async_work_group_strided_copy", Op.GroupAsyncCopy, strided)
        .flavors(UNSIGNED, CONST_UNSIGNED, UNSIGNED);
    TABLE.add("wait_group_events", Op.GroupWaitEvents, group, argument(0), argument(1));
  }

  private static void cast(String name, StorageClass storage) {
    TABLE.add(name, Op.GenericCastToPtrExplicit, bytes(0), constant(storage)).unmangled();
  }
}
