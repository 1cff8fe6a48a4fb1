package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;

/**
 * Pipe reads and writes that wait: {@code __read_pipe_2_bl} and {@code __write_pipe_2_bl}, which
 * have the arguments of the ones that do not, and no result.
 */
@SpirvExtension(
    name = BlockingPipes.NAME,
    summary = "Pipe reads and writes that wait",
    aliases = {"SPV_ALTERA_blocking_pipes"},
    symbols = {BlockingPipes.READ, BlockingPipes.WRITE})
public final class BlockingPipes implements Extension {
  static final String NAME = "SPV_INTEL_blocking_pipes";
  static final String READ = "__read_pipe_2_bl";
  static final String WRITE = "__write_pipe_2_bl";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.add(READ, Op.ReadPipeBlockingALTERA).unmangled();
    table.add(WRITE, Op.WritePipeBlockingALTERA).unmangled();
    return table;
  }
}
