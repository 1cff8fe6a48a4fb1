package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.mangle.Flavor.CONST;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;
import static dev.jspirv.common.mangle.Flavor.VOID_POINTER;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.Op;
import java.util.List;

/** The functions with which a kernel enqueues other kernels, and their events. */
final class DeviceEnqueue {
  static final BuiltinTable TABLE = new BuiltinTable();

  static {
    TABLE.add("get_default_queue", Op.GetDefaultQueue);
    TABLE.add("enqueue_marker", Op.EnqueueMarker).flavors(PLAIN, UNSIGNED, CONST, PLAIN);
    TABLE.add("create_user_event", Op.CreateUserEvent);
    TABLE.add("retain_event", Op.RetainEvent);
    TABLE.add("release_event", Op.ReleaseEvent);
    TABLE.add("is_valid_event", Op.IsValidEvent);
    TABLE.add("set_user_event_status", Op.SetUserEventStatus);
    TABLE
        .add("capture_event_profiling_info", Op.CaptureEventProfilingInfo)
        .flavors(PLAIN, PLAIN, VOID_POINTER);
    TABLE.add(new NdRanges(), NdRanges.NAMES, Op.BuildNDRange);
    TABLE.add(new EnqueueKernel(), EnqueueKernel.NAMES, Op.EnqueueKernel);
    query("work_group_size", Op.GetKernelWorkGroupSize, 0);
    query("preferred_work_group_size_multiple", Op.GetKernelPreferredWorkGroupSizeMultiple, 0);
    query("max_sub_group_size_for_ndrange", Op.GetKernelNDrangeMaxSubGroupSize, 1);
    query("sub_group_count_for_ndrange", Op.GetKernelNDrangeSubGroupCount, 1);
  }

  private DeviceEnqueue() {}

  private static void query(String property, Op op, int block) {
    String name = "__get_kernel_" + property + "_impl";
    TABLE.add(new KernelQuery(name, op, block), List.of(name), op);
  }

  /** A question about the block whose function is the argument at position {@code block}. */
  private record KernelQuery(String name, Op op, int block) implements Builtin {
    @Override
    public boolean toSpirv(CallSite site) {
      if (site.argumentCount() != block + 2) {
        return false;
      }
      NewCall call = block == 0 ? site.newCall() : site.newCall().pass(0);
      site.replaceWith(
          Blocks.addOperands(site, block, call, /* preferredAlignment= */ true)
              .toSpirv(op, site.result()));
      return true;
    }

    @Override
    public boolean toOpenCl(CallSite site) {
      if (!Blocks.hasOperands(site, block)) {
        return false;
      }
      NewCall call = site.newCall();
      if (block > 0) {
        call.add(site.inMemory(site.argument(0)));
      }
      Call query =
          Blocks.addArguments(site, block, call).mangled(false).toOpenCl(name, site.result());
      // Unlike its other builtins, clang declares these with the C calling convention.
      query.setCallingConvention(CallingConvention.C);
      ((Function) query.callee()).setCallingConvention(CallingConvention.C);
      site.replaceWith(query);
      return true;
    }
  }
}
