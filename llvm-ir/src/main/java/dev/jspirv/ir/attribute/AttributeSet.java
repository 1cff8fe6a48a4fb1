package dev.jspirv.ir.attribute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes of one function, result, parameter or variable, in the order LLVM prints them. */
@SuppressWarnings("EnumOrdinal") // A kind's ordinal is its bit in the masks.
public final class AttributeSet implements Iterable<Attribute> {
  public static final AttributeSet EMPTY = new AttributeSet(new Attribute[0]);

  private final Attribute[] attributes;
  private final long lowKinds;
  private final long highKinds;
  private final int hash;

  private AttributeSet(Attribute[] attributes) {
    long low = 0;
    long high = 0;
    for (Attribute attribute : attributes) {
      int bit = attribute.kind().ordinal();
      if (bit < Long.SIZE) {
        low |= 1L << bit;
      } else {
        high |= 1L << (bit - Long.SIZE);
      }
    }
    this.attributes = attributes;
    this.lowKinds = low;
    this.highKinds = high;
    this.hash = Arrays.hashCode(attributes);
  }

  /** Returns the set of these attributes. Of two with one kind or key, the later wins. */
  public static AttributeSet of(Collection<Attribute> attributes) {
    if (attributes.isEmpty()) {
      return EMPTY;
    }
    Attribute[] sorted = attributes.toArray(new Attribute[0]);
    Arrays.sort(sorted, new PrintOrder());
    int size = 0;
    for (Attribute attribute : sorted) {
      boolean replaces = size > 0 && sorted[size - 1].comparePosition(attribute) == 0;
      sorted[replaces ? size - 1 : size++] = attribute;
    }
    return new AttributeSet(size == sorted.length ? sorted : Arrays.copyOf(sorted, size));
  }

  /** Returns the set of these attributes without payload. */
  public static AttributeSet of(AttributeKind... kinds) {
    AttributeSet set = EMPTY;
    for (AttributeKind kind : kinds) {
      set = set.with(kind);
    }
    return set;
  }

  public boolean isEmpty() {
    return attributes.length == 0;
  }

  public int size() {
    return attributes.length;
  }

  /** Returns the attribute at a position in print order. */
  public Attribute at(int position) {
    return attributes[position];
  }

  public boolean has(AttributeKind kind) {
    int bit = kind.ordinal();
    return ((bit < Long.SIZE ? lowKinds >>> bit : highKinds >>> (bit - Long.SIZE)) & 1) != 0;
  }

  public boolean has(String key) {
    return positionOf(key) >= 0;
  }

  public @Nullable Attribute get(AttributeKind kind) {
    return has(kind) ? attributes[positionOf(kind)] : null;
  }

  /** Returns the number of an integer attribute, or {@code absent}. */
  public long integer(AttributeKind kind, long absent) {
    return has(kind) ? attributes[positionOf(kind)].integer() : absent;
  }

  /** Returns the value of a string attribute, or null if the set lacks the key. */
  public @Nullable String string(String key) {
    int position = positionOf(key);
    return position < 0 ? null : attributes[position].value();
  }

  public AttributeSet with(AttributeKind kind) {
    return has(kind) ? this : with(Attribute.of(kind));
  }

  /** Returns this set with an attribute, in place of any with its kind or key. */
  public AttributeSet with(Attribute attribute) {
    int end = attributes.length;
    while (end > 0 && attributes[end - 1].comparePosition(attribute) > 0) {
      end--;
    }
    int place = end > 0 && attributes[end - 1].comparePosition(attribute) == 0 ? end - 1 : end;
    Attribute[] all = new Attribute[place + 1 + attributes.length - end];
    System.arraycopy(attributes, 0, all, 0, place);
    all[place] = attribute;
    System.arraycopy(attributes, end, all, place + 1, attributes.length - end);
    return new AttributeSet(all);
  }

  /** Returns the union of two sets, in which the other's attributes win. */
  public AttributeSet with(AttributeSet other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    List<Attribute> both = new ArrayList<>(Arrays.asList(attributes));
    both.addAll(Arrays.asList(other.attributes));
    return of(both);
  }

  public AttributeSet without(AttributeKind kind) {
    return has(kind) ? withoutPosition(positionOf(kind)) : this;
  }

  public AttributeSet without(String key) {
    int position = positionOf(key);
    return position < 0 ? this : withoutPosition(position);
  }

  private AttributeSet withoutPosition(int position) {
    Attribute[] rest = Arrays.copyOf(attributes, attributes.length - 1);
    System.arraycopy(attributes, position + 1, rest, position, rest.length - position);
    return rest.length == 0 ? EMPTY : new AttributeSet(rest);
  }

  /** Counts the attributes whose kinds come before this one. */
  private int positionOf(AttributeKind kind) {
    int bit = kind.ordinal();
    return bit < Long.SIZE
        ? Long.bitCount(lowKinds & ((1L << bit) - 1))
        : Long.bitCount(lowKinds) + Long.bitCount(highKinds & ((1L << (bit - Long.SIZE)) - 1));
  }

  private int positionOf(String key) {
    for (int i = positionOf(AttributeKind.STRING); i < attributes.length; i++) {
      if (attributes[i].key().equals(key)) {
        return i;
      }
    }
    return -1;
  }

  @Override
  public Iterator<Attribute> iterator() {
    return Arrays.asList(attributes).iterator();
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof AttributeSet other
        && hash == other.hash
        && Arrays.equals(attributes, other.attributes);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return Arrays.toString(attributes);
  }

  private static final class PrintOrder implements Comparator<Attribute> {
    @Override
    public int compare(Attribute left, Attribute right) {
      return left.comparePosition(right);
    }
  }
}
