package dev.jspirv.lit.filecheck;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a directive: fixed strings, regular expressions in braces, variables in brackets. */
final class CheckPattern {
  /** How the command line wants patterns matched. */
  record Style(boolean strictWhitespace, boolean fullLines) {
    Style anywhereInLine() {
      return new Style(strictWhitespace, false);
    }

    String canonical(String text) {
      return strictWhitespace ? text : text.replaceAll("[ \t]+", " ");
    }
  }

  /** A matched range of the input. */
  record Span(int start, int end) {}

  private static final Pattern NUMERIC =
      Pattern.compile("(?:%(?<format>[udxX]),)?(?:(?<name>\\w+):)?(?:==)?(?<expression>.*)");
  private static final Pattern TERM = Pattern.compile("([+-]?)(@LINE|\\w+)");

  private final String text;
  private final int line;
  private final boolean literal;
  private final Style style;

  CheckPattern(String text, int line, boolean literal, Style style) {
    this.text =
        style.canonical(style.strictWhitespace() && style.fullLines() ? text : text.strip());
    this.line = line;
    this.literal = literal;
    this.style = style;
  }

  /** Finds the first match in a range of the input, and stores the variables that it defines. */
  Optional<Span> find(String input, int from, int to, Map<String, String> variables) {
    Expansion expansion = new Expansion(variables);
    Matcher found = expansion.compile().matcher(input).region(from, to);
    if (!found.find()) {
      return Optional.empty();
    }
    expansion.store(found);
    return Optional.of(new Span(found.start(), found.end()));
  }

  /** A variable that a match defines. Numbers are kept in decimal; strings have radix 0. */
  private record Capture(String group, int radix) {}

  /** The pattern as one regular expression, given the values that variables have now. */
  private final class Expansion {
    private final Map<String, String> variables;
    private final Map<String, Capture> captures = new LinkedHashMap<>();
    private final StringBuilder regex = new StringBuilder();

    Expansion(Map<String, String> variables) {
      this.variables = variables;
    }

    Pattern compile() {
      int at = 0;
      while (at < text.length()) {
        at = expandPiece(at);
      }
      String margin = style.strictWhitespace() ? "" : " *";
      String whole = style.fullLines() ? "^" + margin + regex + margin + "$" : regex.toString();
      return Pattern.compile(whole, Pattern.MULTILINE | Pattern.UNIX_LINES);
    }

    void store(Matcher found) {
      captures.forEach(
          (name, capture) -> {
            String value = found.group(capture.group());
            variables.put(
                name,
                capture.radix() == 0 ? value : new BigInteger(value, capture.radix()).toString());
          });
    }

    private int expandPiece(int at) {
      if (!literal && text.startsWith("{{", at)) {
        int end = text.indexOf("}}", at + 2);
        if (end < 0) {
          throw malformed("'{{' has no '}}'");
        }
        regex.append("(?:").append(PosixRegex.toJava(text.substring(at + 2, end))).append(')');
        return end + 2;
      }
      if (!literal && text.startsWith("[[", at) && !text.startsWith("[[[", at)) {
        int end = variableEnd(at + 2);
        expandVariable(text.substring(at + 2, end));
        return end + 2;
      }
      char c = text.charAt(at);
      regex.append(Character.isLetterOrDigit(c) ? "" : "\\").append(c);
      return at + 1;
    }

    private int variableEnd(int at) {
      for (int depth = 0; at < text.length(); at++) {
        if (depth == 0 && text.startsWith("]]", at)) {
          return at;
        }
        switch (text.charAt(at)) {
          case '\\' -> at++;
          case '[' -> depth++;
          case ']' -> depth--;
          default -> {}
        }
      }
      throw malformed("'[[' has no ']]'");
    }

    private void expandVariable(String body) {
      int colon = body.indexOf(':');
      if (body.startsWith("#") || body.startsWith("@")) {
        expandNumeric(body.replaceAll("[# ]", ""));
      } else if (colon >= 0) {
        capture(body.substring(0, colon), PosixRegex.toJava(body.substring(colon + 1)), 0);
      } else if (captures.containsKey(body)) {
        regex.append("\\k<").append(captures.get(body).group()).append('>');
      } else {
        regex.append(Pattern.quote(valueOf(body)));
      }
    }

    private void expandNumeric(String body) {
      Matcher parts = NUMERIC.matcher(body);
      if (!parts.matches()) {
        throw malformed("bad numeric variable " + body);
      }
      String format = Optional.ofNullable(parts.group("format")).orElse("u");
      int radix = format.equalsIgnoreCase("x") ? 16 : 10;
      String digits =
          switch (format) {
            case "d" -> "-?[0-9]+";
            case "x" -> "[0-9a-f]+";
            case "X" -> "[0-9A-F]+";
            default -> "[0-9]+";
          };
      if (!parts.group("expression").isEmpty()) {
        digits = evaluate(parts.group("expression")).toString(radix);
        digits = format.equals("X") ? digits.toUpperCase(Locale.ROOT) : digits;
      }
      if (parts.group("name") == null) {
        regex.append(digits);
      } else {
        capture(parts.group("name"), digits, radix);
      }
    }

    private BigInteger evaluate(String expression) {
      if (!TERM.matcher(expression).replaceAll("").isEmpty()) {
        throw malformed("only sums and differences are supported, not " + expression);
      }
      BigInteger sum = BigInteger.ZERO;
      for (Matcher term = TERM.matcher(expression); term.find(); ) {
        sum = sum.add(new BigInteger(term.group(1) + operand(term.group(2))));
      }
      return sum;
    }

    private String operand(String word) {
      if (captures.containsKey(word)) {
        throw malformed("numeric variable " + word + " is used in the directive that defines it");
      }
      if (word.equals("@LINE")) {
        return Integer.toString(line);
      }
      return Character.isDigit(word.charAt(0)) ? word : valueOf(word);
    }

    private void capture(String name, String pattern, int radix) {
      String group = "g" + regex.length();
      captures.put(name, new Capture(group, radix));
      regex.append("(?<").append(group).append('>').append(pattern).append(')');
    }

    private String valueOf(String name) {
      if (!variables.containsKey(name)) {
        throw malformed("undefined variable " + name);
      }
      return variables.get(name);
    }
  }

  private CheckFailure malformed(String why) {
    return new CheckFailure("line " + line + ": " + why);
  }
}
