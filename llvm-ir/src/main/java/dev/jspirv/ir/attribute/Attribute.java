package dev.jspirv.ir.attribute;

import dev.jspirv.ir.attribute.AttributeKind.Shape;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One attribute: a kind, and the payload that the kind's {@link Shape} calls for. */
public final class Attribute {
  private final AttributeKind kind;
  private final long integer;
  private final @Nullable Type type;
  private final List<BigInteger> bounds;
  private final String key;
  private final String value;

  private Attribute(
      AttributeKind kind,
      long integer,
      @Nullable Type type,
      List<BigInteger> bounds,
      String key,
      String value) {
    this.kind = kind;
    this.integer = integer;
    this.type = type;
    this.bounds = bounds;
    this.key = key;
    this.value = value;
  }

  /** Returns an attribute without payload, such as {@code nounwind}. */
  public static Attribute of(AttributeKind kind) {
    return new Attribute(shaped(kind, Shape.FLAG), 0, null, List.of(), "", "");
  }

  /** Returns an attribute with a number, encoded as {@link #integer} describes. */
  public static Attribute of(AttributeKind kind, long integer) {
    return new Attribute(shaped(kind, Shape.INTEGER), integer, null, List.of(), "", "");
  }

  /** Returns an attribute with a type, such as {@code byval(i32)}. */
  public static Attribute of(AttributeKind kind, Type type) {
    return new Attribute(shaped(kind, Shape.TYPE), 0, type, List.of(), "", "");
  }

  /** Returns {@code "key"="value"}, or just {@code "key"} if the value is empty. */
  public static Attribute of(String key, String value) {
    return new Attribute(AttributeKind.STRING, 0, null, List.of(), key, value);
  }

  /** Returns {@code range(iN lower, upper)}. The bounds wrap to signed numbers of that width. */
  public static Attribute range(int bitWidth, BigInteger lower, BigInteger upper) {
    List<BigInteger> bounds = List.of(signed(lower, bitWidth), signed(upper, bitWidth));
    return new Attribute(AttributeKind.RANGE, bitWidth, null, bounds, "", "");
  }

  /** Returns {@code initializes(...)}, given each range's lower and upper bound in turn. */
  public static Attribute initializes(List<BigInteger> bounds) {
    return new Attribute(AttributeKind.INITIALIZES, Long.SIZE, null, List.copyOf(bounds), "", "");
  }

  private static AttributeKind shaped(AttributeKind kind, Shape shape) {
    if (kind.shape() != shape) {
      throw new IllegalArgumentException(kind + " does not have the shape " + shape);
    }
    return kind;
  }

  private static BigInteger signed(BigInteger number, int bitWidth) {
    if (number.bitLength() < bitWidth) {
      return number;
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(bitWidth);
    BigInteger unsigned = number.mod(modulus);
    return unsigned.testBit(bitWidth - 1) ? unsigned.subtract(modulus) : unsigned;
  }

  public AttributeKind kind() {
    return kind;
  }

  public boolean isString() {
    return kind == AttributeKind.STRING;
  }

  /**
   * Returns the number of an integer attribute, encoded as in LLVM 22.
   *
   * <ul>
   *   <li>{@code align}, {@code alignstack}, {@code dereferenceable}: bytes
   *   <li>{@code memory}: see {@link MemoryEffects}; {@code captures}: see {@link Captures}
   *   <li>{@code allocsize}: the size argument in the high half, and the count argument or all ones
   *       in the low half
   *   <li>{@code vscale_range}: the minimum in the high half, and the maximum or 0 in the low half
   *   <li>{@code uwtable}: 1 for {@code sync}, 2 for {@code async}
   *   <li>{@code allockind}, {@code nofpclass}: a bit mask
   * </ul>
   */
  public long integer() {
    return integer;
  }

  /** Returns the type of a type attribute. */
  public Type type() {
    return Objects.requireNonNull(type);
  }

  /** Returns the width of the bounds of a range or range list. */
  public int bitWidth() {
    return (int) integer;
  }

  /** Returns the signed lower and upper bound of each range in turn. */
  public List<BigInteger> bounds() {
    return bounds;
  }

  /** Returns the key of a string attribute. */
  public String key() {
    return key;
  }

  /** Returns the value of a string attribute, which is empty if it has none. */
  public String value() {
    return value;
  }

  /** Orders attributes as LLVM prints them. Two that compare equal cannot be in one set. */
  int comparePosition(Attribute other) {
    return kind == other.kind ? key.compareTo(other.key) : kind.compareTo(other.kind);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Attribute other
        && kind == other.kind
        && integer == other.integer
        && Objects.equals(type, other.type)
        && key.equals(other.key)
        && value.equals(other.value)
        && bounds.equals(other.bounds);
  }

  @Override
  public int hashCode() {
    int payload =
        switch (kind.shape()) {
          case FLAG, INTEGER -> Long.hashCode(integer);
          case TYPE -> type().index();
          case RANGE, RANGE_LIST -> bounds.hashCode();
          case STRING -> key.hashCode() * 31 + value.hashCode();
        };
    return payload * 131 + kind.code();
  }

  @Override
  public String toString() {
    return switch (kind.shape()) {
      case FLAG -> kind.keyword();
      case INTEGER -> kind.keyword() + "(" + integer + ")";
      case TYPE -> kind.keyword() + "(" + type + ")";
      case RANGE, RANGE_LIST -> kind.keyword() + bounds;
      case STRING -> '"' + key + "\"=\"" + value + '"';
    };
  }
}
