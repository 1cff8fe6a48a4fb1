package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A byte offset in UTF-8 text as a person sees it: a line, a column and an excerpt with a caret.
 */
record TextPosition(int line, int column, List<String> excerpt) {
  /** How many bytes of a long line are shown on either side of the caret. */
  private static final int REACH = 160;

  private static final int REPLACEMENT_CHARACTER = 0xfffd;

  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

  static TextPosition of(byte[] text, int offset) {
    int start =
        Arrays.mismatch(text, BYTE_ORDER_MARK) == BYTE_ORDER_MARK.length
            ? BYTE_ORDER_MARK.length
            : 0;
    int at = Math.max(start, Math.min(offset, text.length));
    int line = 1;
    int column = 1;
    for (int i = start; i < at; i++) {
      if (text[i] == '\n' || (text[i] == '\r' && (i + 1 == text.length || text[i + 1] != '\n'))) {
        line++;
        column = 1;
        start = i + 1;
      } else if ((text[i] & 0xc0) != 0x80) {
        column++;
      }
    }
    return new TextPosition(line, column, excerpt(text, start, at));
  }

  private static List<String> excerpt(byte[] text, int lineStart, int at) {
    int from = Math.max(lineStart, at - REACH);
    int to = at;
    while (to < text.length && to < at + REACH && text[to] != '\n' && text[to] != '\r') {
      to++;
    }
    String before = (from > lineStart ? "..." : "") + new String(text, from, at - from, UTF_8);
    String after = new String(text, at, to - at, UTF_8) + (to == at + REACH ? "..." : "");
    // Keeping the tabs lines the caret up whatever their width.
    String caret = before.replaceAll("[^\t]", " ") + "^";
    return List.of(before + after, caret + nameIfHardToSee(after));
  }

  /** Pasted text brings non-breaking spaces, curly quotes and the escapes of coloured logs. */
  private static String nameIfHardToSee(String rest) {
    int c = rest.isEmpty() ? ' ' : rest.codePointAt(0);
    if ((c >= ' ' && c <= '~') || c == '\t') {
      return "";
    }
    return c == REPLACEMENT_CHARACTER
        ? " a byte that is not UTF-8"
        : String.format(" U+%04X %s", c, Objects.toString(Character.getName(c), ""))
            .stripTrailing();
  }
}
