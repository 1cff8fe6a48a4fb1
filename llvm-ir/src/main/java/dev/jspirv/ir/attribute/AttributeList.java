package dev.jspirv.ir.attribute;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes of a function or call: its own, its result's and each parameter's. */
public final class AttributeList {
  public static final AttributeList EMPTY = new AttributeList(new AttributeSet[0]);

  private static final int FUNCTION = 0;
  private static final int RESULT = 1;
  private static final int FIRST_PARAMETER = 2;

  /** Never ends with an empty set, so that equal lists have equal arrays. */
  private final AttributeSet[] sets;

  private final int hash;

  private AttributeList(AttributeSet[] sets) {
    this.sets = sets;
    this.hash = Arrays.hashCode(sets);
  }

  public static AttributeList of(
      AttributeSet function, AttributeSet result, List<AttributeSet> parameters) {
    AttributeSet[] sets = new AttributeSet[FIRST_PARAMETER + parameters.size()];
    sets[FUNCTION] = function;
    sets[RESULT] = result;
    for (int i = 0; i < parameters.size(); i++) {
      sets[FIRST_PARAMETER + i] = parameters.get(i);
    }
    return trimmed(sets);
  }

  private static AttributeList trimmed(AttributeSet[] sets) {
    int size = sets.length;
    while (size > 0 && sets[size - 1].isEmpty()) {
      size--;
    }
    if (size == 0) {
      return EMPTY;
    }
    return new AttributeList(size == sets.length ? sets : Arrays.copyOf(sets, size));
  }

  public boolean isEmpty() {
    return sets.length == 0;
  }

  public AttributeSet function() {
    return at(FUNCTION);
  }

  public AttributeSet result() {
    return at(RESULT);
  }

  /** Returns a parameter's attributes. Any index past the last parameter has none. */
  public AttributeSet parameter(int index) {
    return at(FIRST_PARAMETER + index);
  }

  /** Returns one more than the index of the last parameter that has attributes. */
  public int parameterCount() {
    return Math.max(0, sets.length - FIRST_PARAMETER);
  }

  public AttributeList withFunction(AttributeSet set) {
    return with(FUNCTION, set);
  }

  public AttributeList withResult(AttributeSet set) {
    return with(RESULT, set);
  }

  public AttributeList withParameter(int index, AttributeSet set) {
    return with(FIRST_PARAMETER + index, set);
  }

  /** Returns the list for a signature that lost a parameter: the later ones move down. */
  public AttributeList withoutParameter(int index) {
    int position = FIRST_PARAMETER + index;
    if (position >= sets.length) {
      return this;
    }
    AttributeSet[] rest = Arrays.copyOf(sets, sets.length - 1);
    System.arraycopy(sets, position + 1, rest, position, rest.length - position);
    return trimmed(rest);
  }

  /** Returns the list for a signature that gained a parameter: the later ones move up. */
  public AttributeList withNewParameter(int index, AttributeSet set) {
    AttributeList shifted = this;
    for (int i = parameterCount(); i > index; i--) {
      shifted = shifted.withParameter(i, parameter(i - 1));
    }
    return shifted.withParameter(index, set);
  }

  private AttributeSet at(int position) {
    return position < sets.length ? sets[position] : AttributeSet.EMPTY;
  }

  private AttributeList with(int position, AttributeSet set) {
    if (at(position).equals(set)) {
      return this;
    }
    AttributeSet[] changed = Arrays.copyOf(sets, Math.max(sets.length, position + 1));
    Arrays.fill(changed, sets.length, changed.length, AttributeSet.EMPTY);
    changed[position] = set;
    return trimmed(changed);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof AttributeList other
        && hash == other.hash
        && Arrays.equals(sets, other.sets);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Arrays.toString(sets);
  }
}
