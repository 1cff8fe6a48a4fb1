package dev.jspirv.common.hook;

import dev.jspirv.common.mapping.LoopControls;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.analysis.Loop;
import dev.jspirv.ir.analysis.Loops;

/** A loop that has been read, among those of its function, and the controls that it was given. */
public record HintedLoop(Loops loops, Loop loop, LoopControls controls) {
  public Function function() {
    return loop.header().function();
  }

  public boolean contains(Instruction instruction) {
    return loops.contains(loop, instruction.block());
  }
}
