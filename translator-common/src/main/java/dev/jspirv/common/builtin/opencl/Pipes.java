package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.constant;

import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Condition;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Row;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.spirv.generated.AccessQualifier;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;

/** The pipe functions, as clang lowers them: unmangled, with the packet's size and alignment. */
final class Pipes {
  static final BuiltinTable TABLE = new BuiltinTable();

  static {
    add("read_pipe_2", Op.ReadPipe);
    add("write_pipe_2", Op.WritePipe);
    add("read_pipe_4", Op.ReservedReadPipe);
    add("write_pipe_4", Op.ReservedWritePipe);
    reservation("reserve_read_pipe", Op.ReserveReadPipePackets, Op.GroupReserveReadPipePackets);
    reservation("reserve_write_pipe", Op.ReserveWritePipePackets, Op.GroupReserveWritePipePackets);
    reservation("commit_read_pipe", Op.CommitReadPipe, Op.GroupCommitReadPipe);
    reservation("commit_write_pipe", Op.CommitWritePipe, Op.GroupCommitWritePipe);
    query("get_pipe_num_packets", Op.GetNumPipePackets);
    query("get_pipe_max_packets", Op.GetMaxPipePackets);
    TABLE.add("is_valid_reserve_id", Op.IsValidReserveId);
  }

  private Pipes() {}

  private static Row add(String name, Op op) {
    return TABLE.add("__" + name, op).unmangled();
  }

  private static void reservation(String name, Op alone, Op together) {
    add(name, alone);
    collective("__work_group_" + name, together, Scope.Workgroup);
    collective("__sub_group_" + name, together, Scope.Subgroup);
  }

  private static void collective(String name, Op op, Scope scope) {
    Operand[] operands = {constant(scope), argument(0), argument(1), argument(2), argument(3)};
    TABLE.add(name, op, operands).unmangled();
  }

  private static void query(String name, Op op) {
    add(name + "_ro", op).whenSpirv(new ReadOnly());
    add(name + "_wo", op);
    add(name, op).alias();
  }

  private static final class ReadOnly implements Condition {
    @Override
    public boolean holds(CallSite site) {
      return site.type(0) instanceof TargetType pipe
          && pipe.integerParameters().contains(AccessQualifier.ReadOnly.value());
    }
  }
}
