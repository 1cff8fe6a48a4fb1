package dev.jspirv.spirv.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.LiteralStrings;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.EnumerantTable;

/**
 * Splits either textual form of SPIR-V into words between white space and {@code ;} comments. It
 * always rests at the start of a token, or at the end.
 */
public final class TextScanner {
  private static final int LONGEST_QUOTATION = 60;

  private final byte[] text;
  private int position;

  public TextScanner(byte[] text) {
    this.text = text;
    boolean hasByteOrderMark = at(0) == 0xef && at(1) == 0xbb && at(2) == 0xbf;
    moveTo(hasByteOrderMark ? 3 : 0);
  }

  public int position() {
    return position;
  }

  public boolean isAtEnd() {
    return position >= text.length;
  }

  /** The byte at an offset, or -1 past the end. */
  public int at(int offset) {
    return offset < text.length ? text[offset] & 0xff : -1;
  }

  /** The first byte of the token at hand, or -1. */
  public int peek() {
    return at(position);
  }

  /** Moves to the first token at or after an offset. */
  public void moveTo(int offset) {
    position = tokenStart(offset);
  }

  /** The offset of the token after the unquoted one at {@code offset}. */
  public int tokenAfter(int offset) {
    return tokenStart(tokenEnd(offset));
  }

  /** Takes an unquoted token. */
  public String takeWord() {
    int end = tokenEnd(position);
    String word = slice(position, end);
    moveTo(end);
    return word;
  }

  /** Takes the name of a row. An error says that {@code what} was expected. */
  public <E extends Enumerant> E takeRow(EnumerantTable<E> table, String what) {
    int start = position;
    E row = table.byName(takeWord());
    if (row == null) {
      throw expected(start, what);
    }
    return row;
  }

  public String slice(int from, int to) {
    return new String(text, from, to - from, ISO_8859_1);
  }

  /** Appends the value of the string at hand, and moves past its closing quote at {@code end}. */
  public void takeString(String value, int end, IntList words) {
    if (value.indexOf(0) >= 0) {
      throw SpirvException.inText(position, "a string cannot hold a zero byte");
    }
    LiteralStrings.encode(value, words);
    moveTo(end + 1);
  }

  /** An error that says what should stand at an offset, and what does. */
  public SpirvException expected(int offset, String what) {
    if (offset >= text.length) {
      return SpirvException.inText(text.length, "expected " + what + ", but the file ends");
    }
    String found = slice(offset, Math.min(tokenEnd(offset), offset + LONGEST_QUOTATION));
    return SpirvException.inText(offset, "expected " + what + ", found '" + found + "'");
  }

  public static boolean isSpace(int c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private int tokenStart(int from) {
    byte[] text = this.text;
    boolean isInComment = false;
    for (int offset = from; offset < text.length; offset++) {
      byte c = text[offset];
      if (c == '\n' || c == '\r') {
        isInComment = false;
      } else if (c == ';') {
        isInComment = true;
      } else if (!isInComment && c != ' ' && c != '\t') {
        return offset;
      }
    }
    return Math.max(from, text.length);
  }

  /** The offset at which the unquoted token at an offset ends. */
  public int tokenEnd(int from) {
    byte[] text = this.text;
    int offset = from;
    while (offset < text.length && (text[offset] > ';' || !endsToken(text[offset]))) {
      offset++;
    }
    return offset;
  }

  private static boolean endsToken(byte c) {
    return c == ';' || (c <= ' ' && isSpace(c));
  }
}
