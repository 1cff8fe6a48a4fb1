package dev.jspirv.ir.analysis;

import dev.jspirv.ir.BasicBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A natural loop: a header, and the blocks that it dominates and that lead back to it. */
public final class Loop {
  private final BasicBlock header;
  private final List<BasicBlock> latches;

  // Loops sets these as it finds the nest.
  @Nullable Loop parent;
  Loop outermostKnown = this;

  /** This loop and those inside it are the {@code size} from {@code position} in preorder. */
  int position;

  int size = 1;
  int nextFree;

  Loop(BasicBlock header, List<BasicBlock> latches) {
    this.header = header;
    this.latches = List.copyOf(latches);
  }

  public BasicBlock header() {
    return header;
  }

  /** The blocks that branch back to the header, each once, in the function's order. */
  public List<BasicBlock> latches() {
    return latches;
  }

  /** The closest loop around this one. */
  public @Nullable Loop parent() {
    return parent;
  }

  /** Whether {@code other} is this loop or is nested in it. */
  public boolean encloses(@Nullable Loop other) {
    return other != null && other.position >= position && other.position < position + size;
  }
}
