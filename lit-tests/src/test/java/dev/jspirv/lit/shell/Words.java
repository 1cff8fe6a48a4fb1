package dev.jspirv.lit.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a command line into words and operators. */
final class Words {
  /** A word with its quotes removed, or an operator. */
  record Word(String text, boolean isOperator) {
    boolean is(String operator) {
      return isOperator && text.equals(operator);
    }
  }

  private static final String PIECE =
      "'([^']*)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)|([^\\s'\"\\\\|&;<>]+)";
  private static final Pattern PIECES = Pattern.compile(PIECE);
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\G\\s*(?:(?<operator>2>&1|&&|\\|\\||2?>>?|[|;<])|(?<word>(?:" + PIECE + ")+))");

  private Words() {}

  static List<Word> split(String line) {
    List<Word> words = new ArrayList<>();
    int end = 0;
    for (Matcher token = TOKEN.matcher(line); token.find(); end = token.end()) {
      String operator = token.group("operator");
      words.add(
          operator != null
              ? new Word(operator, true)
              : new Word(unquote(token.group("word")), false));
    }
    if (!line.substring(end).isBlank()) {
      throw new IllegalArgumentException("cannot parse: " + line.substring(end));
    }
    return words;
  }

  private static String unquote(String word) {
    StringBuilder text = new StringBuilder();
    for (Matcher piece = PIECES.matcher(word); piece.find(); ) {
      for (int group = 1; group <= piece.groupCount(); group++) {
        String content = piece.group(group);
        if (content != null) {
          text.append(
              piece.group().startsWith("\"")
                  ? content.replaceAll("\\\\([\"\\\\])", "$1")
                  : content);
        }
      }
    }
    return text.toString();
  }
}
