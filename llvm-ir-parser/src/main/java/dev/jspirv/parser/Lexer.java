package dev.jspirv.parser;

import static dev.jspirv.parser.LlvmIrParser.ATTACHMENT;
import static dev.jspirv.parser.LlvmIrParser.ATTRIBUTE_GROUP;
import static dev.jspirv.parser.LlvmIrParser.COMDAT;
import static dev.jspirv.parser.LlvmIrParser.C_STRING;
import static dev.jspirv.parser.LlvmIrParser.DEBUG_RECORD;
import static dev.jspirv.parser.LlvmIrParser.EOF;
import static dev.jspirv.parser.LlvmIrParser.FLOAT;
import static dev.jspirv.parser.LlvmIrParser.GLOBAL;
import static dev.jspirv.parser.LlvmIrParser.GLOBAL_DEFINITION;
import static dev.jspirv.parser.LlvmIrParser.INTEGER;
import static dev.jspirv.parser.LlvmIrParser.INTEGER_TYPE;
import static dev.jspirv.parser.LlvmIrParser.LABEL;
import static dev.jspirv.parser.LlvmIrParser.LOCAL;
import static dev.jspirv.parser.LlvmIrParser.LOCAL_DEFINITION;
import static dev.jspirv.parser.LlvmIrParser.METADATA_ID;
import static dev.jspirv.parser.LlvmIrParser.METADATA_ID_DEFINITION;
import static dev.jspirv.parser.LlvmIrParser.METADATA_NAME;
import static dev.jspirv.parser.LlvmIrParser.METADATA_NAME_DEFINITION;
import static dev.jspirv.parser.LlvmIrParser.METADATA_STRING;
import static dev.jspirv.parser.LlvmIrParser.STRING;
import static dev.jspirv.parser.LlvmIrParser.SUMMARY_ID;

import dev.jspirv.ir.IrException;

/**
 * Splits bytes into {@linkplain Token tokens}, one at a time and without allocating.
 *
 * <p>So that one token of lookahead is enough for the grammar, a few pairs are fused into one
 * token, whatever spaces or comments lie between them: a name and its {@code =}, <code>&lt;{</code>
 * , and a comma before {@code align}, {@code addrspace} or a metadata attachment.
 */
final class Lexer {
  private static final int COMMA = Keywords.kindOf(",");
  private static final int COMMA_ALIGN = Keywords.kindOf(", align");
  private static final int COMMA_ADDRSPACE = Keywords.kindOf(", addrspace");
  private static final int PACKED_OPEN = Keywords.kindOf("<{");
  private static final int BANG = Keywords.kindOf("!");
  private static final int ALIGN = Keywords.symbolOf("align");
  private static final int ADDRSPACE = Keywords.symbolOf("addrspace");

  /** Which bytes an unquoted name may hold. */
  private static final boolean[] IN_NAME = new boolean[256];

  static {
    for (int c = 0; c < 128; c++) {
      IN_NAME[c] = Character.isLetterOrDigit(c) || "-$._".indexOf(c) >= 0;
    }
  }

  private final Source source;
  private final Symbols symbols;
  private final byte[] bytes;
  private int position;
  private int start;
  private int value;

  Lexer(Source source) {
    this.source = source;
    this.symbols = source.symbols();
    this.bytes = source.bytes();
    boolean byteOrderMark = at(0) == 0xEF && at(1) == 0xBB && at(2) == 0xBF;
    position = byteOrderMark ? 3 : 0;
  }

  /** The token that {@link #advance} last found. */
  long token() {
    return Token.of(start, value);
  }

  /** Finds the next token, and returns its kind. */
  int advance() {
    int from = skipSpace(position);
    int c = at(from);
    start = from;
    position = from + 1;
    if (c >= 'a' && c <= 'z') {
      return word(from, c);
    }
    return switch (c) {
      case -1 -> EOF;
      case '%' -> definable(name(from + 1), LOCAL, LOCAL_DEFINITION);
      case '@' -> definable(name(from + 1), GLOBAL, GLOBAL_DEFINITION);
      case ',' -> comma();
      case '!' -> metadata(from + 1);
      case '(', ')', '[', ']', '{', '}', '>', '=', '*', '|' -> Keywords.punctuation(c);
      case '<' -> take('{') ? PACKED_OPEN : Keywords.punctuation(c);
      case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '-', '+' -> number(from, c);
      case '"' -> stringOrLabel(from);
      case '#' -> {
        value = name(from + 1);
        yield value < 0 ? ATTRIBUTE_GROUP : DEBUG_RECORD;
      }
      case '^' -> {
        value = name(from + 1);
        yield SUMMARY_ID;
      }
      case '$' -> comdatOrLabel(from);
      default -> word(from, c);
    };
  }

  // Words and names

  private int word(int from, int first) {
    if (first == 'i' && isDigit(at(from + 1))) {
      value = digits(from + 1);
      if (endsWord(position)) {
        return INTEGER_TYPE;
      }
    }
    value = bareName(from);
    int next = at(position);
    if (next == ':') {
      position++;
      return LABEL;
    }
    if (Keywords.isKeyword(value)) {
      return Keywords.kind(value);
    }
    return otherWord(from, first, next);
  }

  /** Tells apart the things that begin as a word does but are not keywords. */
  private int otherWord(int from, int first, int next) {
    if (first == 'c' && next == '"' && position == from + 1) {
      value = closingQuote(position);
      return C_STRING;
    }
    if (first == 'c' && at(from + 1) == 'c' && isNumber(from + 2, position)) {
      position = from + 2;
      return Keywords.kindOf("cc");
    }
    if ((first == 's' || first == 'u') && at(from + 1) == '0' && at(from + 2) == 'x') {
      value = Token.WIDE;
      return INTEGER;
    }
    return LlvmIrParser.WORD;
  }

  /** Scans what follows a sigil: a number, or a name with or without quotes. */
  private int name(int from) {
    int c = at(from);
    if (isDigit(c)) {
      return numberedName(from);
    }
    return c == '"' ? quotedName(from, closingQuote(from)) : bareName(from);
  }

  private int numberedName(int from) {
    int number = digits(from);
    if (number == Token.WIDE) {
      throw new IrException("invalid value number (too large)", start);
    }
    return ~number;
  }

  private int quotedName(int open, int close) {
    String name = source.unescape(open + 1, close);
    if (name.indexOf(0) >= 0) {
      throw new IrException("NUL character is not allowed in names", start);
    }
    return symbols.intern(name);
  }

  private int bareName(int from) {
    byte[] bytes = this.bytes;
    long hash = 0;
    long tail = 0;
    int end = from;
    for (; end < bytes.length; end++) {
      int c = bytes[end] & 0xFF;
      if (!IN_NAME[c]) {
        break;
      }
      hash = hash * Symbols.BASE + c;
      tail = tail << Byte.SIZE | c;
    }
    if (end == from) {
      throw new IrException(from == start ? "unexpected character" : "expected a name", from);
    }
    position = end;
    return symbols.intern(bytes, from, end, hash, tail);
  }

  private int definable(int name, int use, int definition) {
    value = name;
    return take('=') ? definition : use;
  }

  private int comdatOrLabel(int from) {
    if (at(endOfName(from)) == ':') {
      return word(from, '$');
    }
    value = name(from + 1);
    return COMDAT;
  }

  private int metadata(int from) {
    if (isMetadataName(from)) {
      int kind = definable(metadataName(from), METADATA_NAME, METADATA_NAME_DEFINITION);
      return kind == METADATA_NAME ? Keywords.metadataKind(value) : kind;
    }
    int next = skipSpace(from);
    if (isDigit(at(next))) {
      return definable(numberedName(next), METADATA_ID, METADATA_ID_DEFINITION);
    }
    if (at(next) == '"') {
      value = closingQuote(next);
      return METADATA_STRING;
    }
    return BANG;
  }

  private boolean isMetadataName(int from) {
    return (inName(from) && !isDigit(at(from))) || at(from) == '\\';
  }

  /** Scans a metadata name, which has escapes where other names have quotes. */
  private int metadataName(int from) {
    if (at(from) != '\\') {
      int name = bareName(from);
      if (at(position) != '\\') {
        return name;
      }
    }
    position = endOfName(from);
    while (at(position) == '\\') {
      position = endOfName(position + 1);
    }
    return symbols.intern(source.unescape(from, position));
  }

  private int comma() {
    int next = skipSpace(position);
    int c = at(next);
    if (c == 'a') {
      value = bareName(next);
      if ((value == ALIGN || value == ADDRSPACE) && at(position) != ':') {
        return value == ALIGN ? COMMA_ALIGN : COMMA_ADDRSPACE;
      }
    } else if (c == '!' && isMetadataName(next + 1)) {
      value = metadataName(next + 1);
      if (!take('(')) {
        return ATTACHMENT;
      }
    }
    position = next;
    return COMMA;
  }

  // Literals

  private int stringOrLabel(int from) {
    value = closingQuote(from);
    if (at(position) != ':') {
      return STRING;
    }
    position++;
    value = quotedName(from, value);
    return LABEL;
  }

  private int closingQuote(int open) {
    byte[] bytes = this.bytes;
    for (int end = open + 1; end < bytes.length; end++) {
      if (bytes[end] == '"') {
        position = end + 1;
        return end;
      }
    }
    throw new IrException("end of file in string constant", open);
  }

  private int number(int from, int first) {
    boolean signed = !isDigit(first);
    if (signed && !isDigit(at(from + 1))) {
      return word(from, first);
    }
    int magnitude = digits(signed ? from + 1 : from);
    value = first == '-' ? -magnitude : magnitude;
    return endsWord(position) ? INTEGER : numberLike(from, first);
  }

  /** Tells apart the things that begin as an integer does. */
  private int numberLike(int from, int first) {
    if (at(position) == ':' && isDigit(first)) {
      value = numberedName(from);
      position++;
      return LABEL;
    }
    int end = endOfName(position);
    if (at(end) == ':' || at(position) == '-') {
      return word(from, first);
    }
    boolean hexadecimal = first == '0' && position == from + 1 && at(position) == 'x';
    if (!hexadecimal && at(position) != '.') {
      return INTEGER;
    }
    position = at(end) == '+' ? endOfName(end + 1) : end;
    value = position;
    return FLOAT;
  }

  /** Scans decimal digits, and returns their value or {@link Token#WIDE}. */
  private int digits(int from) {
    byte[] bytes = this.bytes;
    long number = 0;
    int end = from;
    for (; end < bytes.length && isDigit(bytes[end]); end++) {
      if (number < Integer.MAX_VALUE) {
        number = number * 10 + bytes[end] - '0';
      }
    }
    position = end;
    return number < Integer.MAX_VALUE ? (int) number : Token.WIDE;
  }

  // Bytes

  /** Moves past {@code c} if it is the next thing after any space. */
  private boolean take(int c) {
    position = skipSpace(position);
    if (at(position) != c) {
      return false;
    }
    position++;
    return true;
  }

  /** The offset of the first byte from {@code from} on that is neither space nor comment. */
  private int skipSpace(int from) {
    byte[] bytes = this.bytes;
    for (int offset = from; offset < bytes.length; offset++) {
      byte c = bytes[offset];
      if (c > ' ') {
        return c == ';' || c == '/' ? skipComments(offset) : offset;
      }
      if (c != ' ' && c != '\n') {
        return skipComments(offset);
      }
    }
    return bytes.length;
  }

  private int skipComments(int from) {
    int offset = from;
    while (true) {
      switch (at(offset)) {
        case ' ', '\n', '\r', '\t', 0 -> offset++;
        case ';' -> offset = endOfLine(offset);
        case '/' -> offset = endOfBlockComment(offset);
        default -> {
          return offset;
        }
      }
    }
  }

  private int endOfLine(int from) {
    byte[] bytes = this.bytes;
    int end = from;
    while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r') {
      end++;
    }
    return end;
  }

  private int endOfBlockComment(int from) {
    if (at(from + 1) != '*') {
      throw new IrException("unexpected character", from);
    }
    for (int end = from + 2; end < bytes.length; end++) {
      if (bytes[end] == '*' && at(end + 1) == '/') {
        return end + 2;
      }
    }
    throw new IrException("unterminated comment", from);
  }

  private boolean isNumber(int from, int to) {
    int end = from;
    while (isDigit(at(end))) {
      end++;
    }
    return end == to && to > from;
  }

  private int endOfName(int from) {
    int end = from;
    while (inName(end)) {
      end++;
    }
    return end;
  }

  /** Whether the byte at an offset neither continues a name nor makes it a label. */
  private boolean endsWord(int offset) {
    int c = at(offset);
    return c < 0 || (c != ':' && !IN_NAME[c]);
  }

  private boolean inName(int offset) {
    return offset < bytes.length && IN_NAME[bytes[offset] & 0xFF];
  }

  /** The byte at an offset, or -1 past the end. */
  private int at(int offset) {
    return offset < bytes.length ? bytes[offset] & 0xFF : -1;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
