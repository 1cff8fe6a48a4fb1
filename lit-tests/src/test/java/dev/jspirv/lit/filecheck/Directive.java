package dev.jspirv.lit.filecheck;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of a check file, such as {@code CHECK-NEXT: ret void}. */
record Directive(Kind kind, CheckPattern pattern, int line, String source) {
  enum Kind {
    PLAIN,
    NEXT,
    SAME,
    EMPTY,
    NOT,
    DAG,
    LABEL
  }

  /** Reads the directives of a check file. {@code COUNT-n} becomes n plain directives. */
  static List<Directive> parse(String text, List<String> prefixes, CheckPattern.Style style) {
    Pattern syntax =
        Pattern.compile(
            "(?<![\\w-])(?<prefix>COM|RUN|"
                + String.join("|", prefixes)
                + ")"
                + "(?:-(?<kind>NEXT|SAME|EMPTY|NOT|DAG|LABEL)|-COUNT-(?<count>\\d+))?"
                + "(?<literal>\\{LITERAL})?:(?<pattern>.*)");
    List<Directive> directives = new ArrayList<>();
    Set<String> unused = new LinkedHashSet<>(prefixes);
    int line = 0;
    for (String source : text.lines().toList()) {
      line++;
      Matcher found = syntax.matcher(source);
      if (!found.find() || !prefixes.contains(found.group("prefix"))) {
        continue;
      }
      unused.remove(found.group("prefix"));
      int count = found.group("count") == null ? 1 : Integer.parseInt(found.group("count"));
      for (int i = 0; i < count; i++) {
        directives.add(of(found, line, style));
      }
    }
    if (!unused.isEmpty()) {
      throw new CheckFailure("no check strings found with prefixes " + unused);
    }
    return directives;
  }

  private static Directive of(Matcher found, int line, CheckPattern.Style style) {
    Kind kind = found.group("kind") == null ? Kind.PLAIN : Kind.valueOf(found.group("kind"));
    String text = found.group("pattern");
    if (text.isBlank() != (kind == Kind.EMPTY)) {
      throw new CheckFailure(
          "line " + line + ": every directive but EMPTY needs a pattern, and EMPTY takes none");
    }
    CheckPattern pattern =
        new CheckPattern(
            text,
            line,
            found.group("literal") != null,
            kind == Kind.NOT ? style.anywhereInLine() : style);
    return new Directive(kind, pattern, line, found.group());
  }

  boolean isPositional() {
    return kind != Kind.NOT && kind != Kind.DAG;
  }
}
