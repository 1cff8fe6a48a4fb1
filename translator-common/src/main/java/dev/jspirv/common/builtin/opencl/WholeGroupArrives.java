package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Condition;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;

/**
 * Holds if every work-item of a work-group reaches a call, as an earlier work-group function in the
 * same block proves. A sub-group barrier there may wait for the whole work-group, which is the only
 * barrier that OpenCL 1.2 has without an extension. Anywhere else that could wait for ever.
 */
final class WholeGroupArrives implements Condition {
  /** How many instructions to look back, which keeps the time linear. */
  private static final int REACH = 64;

  @Override
  public boolean holds(CallSite site) {
    Instruction at = site.call().previous();
    for (int i = 0; at != null && i < REACH; i++, at = at.previous()) {
      if (at instanceof Call call
          && call.callee() instanceof Function callee
          && isCollective(callee)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isCollective(Function callee) {
    if (!callee.isDeclaration()) {
      return false;
    }
    String name = SpirvBuiltin.nameOf(callee);
    return name.equals("barrier") || name.startsWith("work_group_");
  }
}
