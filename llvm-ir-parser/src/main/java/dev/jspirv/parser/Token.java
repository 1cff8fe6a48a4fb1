package dev.jspirv.parser;

/**
 * A token is a {@code long}: its byte offset in the source, and a value whose meaning depends on
 * its kind.
 *
 * <ul>
 *   <li>A word, label or name: its {@linkplain Symbols symbol}. A number that stands for a name, as
 *       in {@code %7} or {@code !7}, is held complemented, and so is negative.
 *   <li>An integer: the integer itself, or {@link #WIDE} if it has to be read from the source.
 *   <li>An integer type: its width.
 *   <li>A string or a floating-point number: the offset at which its characters end.
 * </ul>
 */
final class Token {
  /** Stands for an optional token that was left out. */
  static final long NONE = -1;

  static final int WIDE = Integer.MIN_VALUE;

  private Token() {}

  static long of(int offset, int value) {
    return (long) offset << 32 | Integer.toUnsignedLong(value);
  }

  static int offset(long token) {
    return (int) (token >> 32);
  }

  static int value(long token) {
    return (int) token;
  }

  /** Whether a name is a number, as {@code %7} is. */
  static boolean isNumbered(long name) {
    return value(name) < 0;
  }

  /** The number of a {@linkplain #isNumbered numbered} name. */
  static int number(long name) {
    return ~value(name);
  }
}
