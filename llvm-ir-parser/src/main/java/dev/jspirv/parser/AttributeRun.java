package dev.jspirv.parser;

import dev.jspirv.ir.attribute.AttributeSet;
import org.jspecify.annotations.Nullable;

/**
 * The attributes that are written in one place. An item is an {@link Attribute}, the {@code String}
 * of a keyword, or the {@code Integer} of a group.
 */
final class AttributeRun extends Trie<Object, AttributeRun> {
  /** Where a run is written. */
  enum Position {
    RESULT,
    PARAMETER,
    FUNCTION,
    GROUP
  }

  final Position position;

  /** What the run means, once that has been asked. */
  @Nullable AttributeSet set;

  private final int number;

  AttributeRun(Position position) {
    super(null, null);
    this.position = position;
    this.number = position.ordinal();
  }

  private AttributeRun(AttributeRun earlier, Object last) {
    super(earlier, last);
    this.position = earlier.position;
    this.number = earlier.number * 31 + last.hashCode();
  }

  @Override
  AttributeRun newLonger(Object item) {
    return new AttributeRun(this, item);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** Cheaper than the identity hash. */
  @Override
  public int hashCode() {
    return number;
  }
}
