package dev.jspirv.common.builtin;

import dev.jspirv.ir.type.Type;

/**
 * Holds if a call's result, or one argument, has the shape that a name such as {@code vstore4} or
 * {@code block_read_us2} states.
 *
 * @param position an argument, or {@link #RESULT}
 * @param bits the width of each lane, or {@link #ANY_WIDTH}
 */
public record Carries(int position, int bits, int lanes) implements Condition {
  public static final int RESULT = -1;
  public static final int ANY_WIDTH = 0;

  @Override
  public boolean holds(CallSite site) {
    Type type = position == RESULT ? site.result() : site.type(position);
    return Math.max(1, type.memberCount()) == lanes
        && (bits == ANY_WIDTH || type.scalar().bits() == bits);
  }
}
