package dev.jspirv.lit.filecheck;

/** Respells POSIX extended regular expressions for {@link java.util.regex.Pattern}. */
public final class PosixRegex {
  private PosixRegex() {}

  /** Returns the Java spelling of {@code posix}. As in POSIX, a backslash only quotes. */
  public static String toJava(String posix) {
    StringBuilder java = new StringBuilder();
    int at = 0;
    while (at < posix.length()) {
      char c = posix.charAt(at++);
      char next = at < posix.length() ? posix.charAt(at) : '\0';
      if (c == '[') {
        at = bracket(posix, at, java);
      } else if (c == '\\') {
        appendLiteral(next, java);
        at++;
      } else if (c == '{' && !Character.isDigit(next)) {
        appendLiteral(c, java);
      } else {
        java.append(c);
      }
    }
    return java.toString();
  }

  /** Converts the bracket expression whose content starts at {@code at}, and returns its end. */
  private static int bracket(String posix, int at, StringBuilder java) {
    boolean negated = posix.startsWith("^", at);
    java.append(negated ? "[^\\n" : "[");
    int first = negated ? at + 1 : at;
    at = first;
    while (at == first || !posix.startsWith("]", at)) {
      if (at >= posix.length()) {
        throw new CheckFailure("unbalanced brackets in " + posix);
      }
      if (posix.startsWith("[:", at)) {
        int end = posix.indexOf(":]", at);
        java.append(characterClass(posix.substring(at + 2, end)));
        at = end + 2;
      } else if (posix.charAt(at) == '-' && at != first) {
        java.append(posix.charAt(at++));
      } else {
        appendLiteral(posix.charAt(at++), java);
      }
    }
    java.append(']');
    return at + 1;
  }

  private static String characterClass(String name) {
    return name.equals("xdigit")
        ? "\\p{XDigit}"
        : "\\p{" + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "}";
  }

  private static void appendLiteral(char c, StringBuilder java) {
    java.append(Character.isLetterOrDigit(c) ? "" : "\\").append(c);
  }
}
