package dev.jspirv.parser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.print.Vocabulary;
import dev.jspirv.ir.type.IntegerType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The text that is being parsed. It reads what a {@linkplain Token token} stands for. */
final class Source {
  /** The digits of the widest integer, with some to spare. */
  private static final int MOST_DIGITS = IntegerType.MAX_BITS / 3;

  private static final int DIGITS_PARSED_AT_ONCE = 1000;
  private static final long MAX_ALIGNMENT = 1L << 32;

  private final byte[] bytes;
  private final Symbols symbols = Keywords.newSymbols();
  private final int emptyName = symbols.intern("");

  Source(byte[] bytes) {
    this.bytes = bytes;
  }

  byte[] bytes() {
    return bytes;
  }

  Symbols symbols() {
    return symbols;
  }

  <T> NameTable<T> newNameTable() {
    return new NameTable<>(bytes.length);
  }

  IrException error(long token, String message) {
    return new IrException(message, Token.offset(token));
  }

  // Names

  /** The text of a word, or of a name without its sigil. */
  String text(long token) {
    return Token.isNumbered(token)
        ? Integer.toString(Token.number(token))
        : symbols.text(Token.value(token));
  }

  /** The name that a value gets: none if it is numbered. */
  @Nullable String name(long token) {
    return Token.isNumbered(token) || Token.value(token) == emptyName
        ? null
        : symbols.text(Token.value(token));
  }

  /** The number that a word has in a vocabulary. */
  int number(long word, Vocabulary vocabulary, String expected) {
    int number = vocabulary.number(text(word));
    if (number == Vocabulary.UNKNOWN) {
      throw error(word, "expected " + expected);
    }
    return number;
  }

  // Strings

  /** The contents of a string with any prefix. */
  String string(long token) {
    int open = Token.offset(token);
    while (bytes[open] != '"') {
      open++;
    }
    return unescape(open + 1, Token.value(token));
  }

  /** Decodes {@code \\} and {@code \XX}. Any other backslash stands for itself. */
  String unescape(int from, int to) {
    int plain = from;
    while (plain < to && bytes[plain] != '\\') {
      plain++;
    }
    if (plain == to) {
      return slice(from, to);
    }
    byte[] decoded = new byte[to - from];
    int length = 0;
    for (int at = from; at < to; at++) {
      byte b = bytes[at];
      if (b == '\\' && at + 1 < to && bytes[at + 1] == '\\') {
        at++;
      } else if (b == '\\' && at + 2 < to && (hexDigit(at + 1) | hexDigit(at + 2)) >= 0) {
        b = (byte) (hexDigit(at + 1) << 4 | hexDigit(at + 2));
        at += 2;
      }
      decoded[length++] = b;
    }
    return new String(decoded, 0, length, ISO_8859_1);
  }

  String slice(int from, int to) {
    return new String(bytes, from, to - from, ISO_8859_1);
  }

  /** The value of the hexadecimal digit at an offset, or -1. */
  int hexDigit(int offset) {
    return offset < bytes.length ? Character.digit(bytes[offset], 16) : -1;
  }

  // Integers

  BigInteger big(long token) {
    if (Token.value(token) != Token.WIDE) {
      return BigInteger.valueOf(Token.value(token));
    }
    int start = Token.offset(token);
    byte first = bytes[start];
    int radix = first == 's' || first == 'u' ? 16 : 10;
    int from = start + (radix == 16 ? 3 : first == '-' || first == '+' ? 1 : 0);
    int to = from;
    while (hexDigit(to) >= 0 && hexDigit(to) < radix) {
      to++;
    }
    if (to == from || to - from > MOST_DIGITS) {
      throw error(token, to == from ? "expected integer" : "the integer has too many digits");
    }
    BigInteger magnitude = digits(from, to, radix);
    if (first == 's' && magnitude.signum() != 0) {
      // LLVM takes the highest bit that is set for the sign.
      return magnitude.subtract(BigInteger.ONE.shiftLeft(magnitude.bitLength()));
    }
    return first == '-' ? magnitude.negate() : magnitude;
  }

  /** Halves a long number, since BigInteger's own parsing takes quadratic time. */
  private BigInteger digits(int from, int to, int radix) {
    if (to - from <= DIGITS_PARSED_AT_ONCE) {
      return new BigInteger(slice(from, to), radix);
    }
    int middle = (from + to) >>> 1;
    BigInteger scale = BigInteger.valueOf(radix).pow(to - middle);
    return digits(from, middle, radix).multiply(scale).add(digits(middle, to, radix));
  }

  long signed(long token) {
    BigInteger number = big(token);
    if (number.bitLength() >= Long.SIZE) {
      throw error(token, "expected 64-bit integer (too large)");
    }
    return number.longValue();
  }

  /** An integer of up to 64 bits that is not negative. */
  long unsigned(long token) {
    if (Token.value(token) >= 0) {
      return Token.value(token);
    }
    BigInteger number = big(token);
    if (number.signum() < 0) {
      throw error(token, "expected unsigned integer");
    }
    if (number.bitLength() > Long.SIZE) {
      throw error(token, "expected 64-bit integer (too large)");
    }
    return number.longValue();
  }

  long unsigned(long token, long max) {
    long number = unsigned(token);
    if (Long.compareUnsigned(number, max) > 0) {
      throw error(token, "value too large, limit is " + Long.toUnsignedString(max));
    }
    return number;
  }

  int unsigned32(long token) {
    return (int) unsigned(token, 0xFFFF_FFFFL);
  }

  long alignment(long token) {
    long alignment = unsigned(token);
    if (Long.bitCount(alignment) != 1) {
      throw error(token, "alignment is not a power of two");
    }
    if (alignment < 0 || alignment > MAX_ALIGNMENT) {
      throw error(token, "huge alignments are not supported yet");
    }
    return alignment;
  }
}
