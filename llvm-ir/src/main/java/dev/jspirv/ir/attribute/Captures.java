package dev.jspirv.ir.attribute;

/**
 * The number in a {@code captures(...)} attribute: which components of a pointer escape through the
 * result, and which in any other way.
 */
public final class Captures {
  public static final int NONE = 0;
  public static final int ADDRESS_IS_NULL = 1;
  public static final int ADDRESS = 2 | ADDRESS_IS_NULL;
  public static final int READ_PROVENANCE = 4;
  public static final int PROVENANCE = 8 | READ_PROVENANCE;
  public static final int ALL = ADDRESS | PROVENANCE;

  /** {@code captures(none)}, which LLVM spelled {@code nocapture} before version 21. */
  public static final Attribute NOTHING = attribute(NONE, NONE);

  private static final int OTHER_SHIFT = 4;

  private Captures() {}

  public static Attribute attribute(int other, int returned) {
    return Attribute.of(AttributeKind.CAPTURES, (long) other << OTHER_SHIFT | returned);
  }

  public static int other(long captures) {
    return (int) (captures >>> OTHER_SHIFT) & ALL;
  }

  public static int returned(long captures) {
    return (int) captures & ALL;
  }

  /** Tells whether a parameter's attributes promise that it is not captured at all. */
  public static boolean isNothing(AttributeSet parameter) {
    return parameter.integer(AttributeKind.CAPTURES, ALL) == NONE;
  }
}
