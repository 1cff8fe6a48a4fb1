package dev.jspirv.bitcode;

import dev.jspirv.ir.attribute.AttributeSet;
import org.jspecify.annotations.Nullable;

/** A set of attributes at a position of a function or call: the unit that bitcode shares. */
final class AttributeGroup {
  static final long FUNCTION = 0xffff_ffffL;
  static final long RESULT = 0;
  static final long FIRST_PARAMETER = 1;

  final long position;
  final AttributeSet set;

  AttributeGroup(long position, AttributeSet set) {
    this.position = position;
    this.set = set;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof AttributeGroup other
        && position == other.position
        && set.equals(other.set);
  }

  @Override
  public int hashCode() {
    return set.hashCode() * 31 + (int) position;
  }
}
