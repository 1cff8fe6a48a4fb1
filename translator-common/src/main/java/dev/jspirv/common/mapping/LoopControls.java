package dev.jspirv.common.mapping;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.LoopControl;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code LoopControl} operand of one loop: its bits, and the parameters of each. */
public final class LoopControls {
  private static final int[] NONE = {};

  private final int[][] parameters = new int[Integer.SIZE][];
  private int mask;

  /** The controls that {@code rows} give to the properties of a loop's node. */
  public static LoopControls encode(List<LoopHint> rows, MdNode loop) {
    LoopControls controls = new LoopControls();
    for (int i = 0; i < loop.operandCount(); i++) {
      MdNode property = loop.nodeAt(i);
      for (LoopHint row : rows) {
        if (property != null && row.encode(property, controls)) {
          break;
        }
      }
    }
    if (controls.has(LoopControl.DontUnroll)) {
      // SPIR-V forbids these together, and in LLVM the prohibition wins.
      controls.clear(LoopControl.Unroll | LoopControl.PartialCount);
    }
    if (controls.has(LoopControl.DependencyInfinite)) {
      controls.clear(LoopControl.DependencyLength);
    }
    return controls;
  }

  /** The property for one bit, or null if it needs none or no row spells it. */
  public @Nullable MdNode decode(List<LoopHint> rows, int bit, IrModule module) {
    if (bit == LoopControl.Unroll && has(LoopControl.PartialCount)) {
      return null;
    }
    for (LoopHint row : rows) {
      if (row.bit() == bit && row.fits(this)) {
        return row.decode(module, this);
      }
    }
    return null;
  }

  public int mask() {
    return mask;
  }

  /** Whether every one of {@code bits} is set. */
  public boolean has(int bits) {
    return (mask & bits) == bits;
  }

  /** Sets one bit. The array is not copied. */
  public void set(int bit, int... words) {
    mask |= bit;
    parameters[Integer.numberOfTrailingZeros(bit)] = words;
  }

  public void clear(int bits) {
    mask &= ~bits;
  }

  /** The words that follow for one bit. The caller must not change them. */
  public int[] parameters(int bit) {
    return has(bit) ? parameters[Integer.numberOfTrailingZeros(bit)] : NONE;
  }

  /** The whole operand: the mask, then the parameters from the lowest bit up. */
  public int[] toWords() {
    int[] words = {mask};
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      int[] more = parameters(Integer.lowestOneBit(rest));
      words = Arrays.copyOf(words, words.length + more.length);
      System.arraycopy(more, 0, words, words.length - more.length, more.length);
    }
    return words;
  }
}
