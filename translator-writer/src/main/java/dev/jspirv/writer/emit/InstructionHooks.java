package dev.jspirv.writer.emit;

import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hooks that watch each opcode. For most instructions there are none. */
final class InstructionHooks {
  private final List<WriterHooks> all;
  private final WriterHooks[] @Nullable [] byOpcode = new WriterHooks[Opcode.values().length][];

  InstructionHooks(List<WriterHooks> all) {
    this.all = all;
  }

  WriterHooks[] of(Instruction instruction) {
    WriterHooks[] known = byOpcode[instruction.opcode().ordinal()];
    return known != null ? known : find(instruction.opcode());
  }

  private WriterHooks[] find(Opcode opcode) {
    List<WriterHooks> watching = new ArrayList<>();
    for (WriterHooks hook : all) {
      if (hook.watches(opcode)) {
        watching.add(hook);
      }
    }
    WriterHooks[] found = watching.toArray(new WriterHooks[0]);
    byOpcode[opcode.ordinal()] = found;
    return found;
  }
}
