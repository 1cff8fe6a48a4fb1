package dev.jspirv.spirv.read;

import org.jspecify.annotations.Nullable;

/**
 * Steps through instructions with a single view, which saves an object for each. Whoever needs an
 * instruction after the next step keeps its offset.
 */
public final class InstructionCursor {
  private final Instructions instructions;
  private final SpirvInstruction view;
  private final int end;
  private int upcoming;

  /** Takes the offsets of the first instruction, and of the one that follows the last. */
  InstructionCursor(Instructions instructions, int start, int end) {
    this.instructions = instructions;
    this.view = instructions.at(start);
    this.upcoming = start;
    this.end = end;
  }

  /** Moves the view to the next instruction and returns it, or null if there is none. */
  public @Nullable SpirvInstruction next() {
    if (upcoming >= end) {
      return null;
    }
    view.moveTo(upcoming, instructions.end(upcoming));
    upcoming = instructions.next(upcoming);
    return view;
  }
}
