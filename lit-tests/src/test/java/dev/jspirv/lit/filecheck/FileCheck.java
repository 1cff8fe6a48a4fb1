package dev.jspirv.lit.filecheck;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A FileCheck command line. An option that is not implemented here is an error. */
public final class FileCheck {
  private final List<String> prefixes = new ArrayList<>();
  private final List<String> implicitNots = new ArrayList<>();
  private final Map<String, String> definitions = new HashMap<>();
  private String checkFile;
  private String inputFile;
  private boolean strictWhitespace;
  private boolean fullLines;
  private boolean allowEmpty;

  public FileCheck(List<String> arguments) {
    for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.startsWith("-")) {
        readOption(word.replaceFirst("^--?", ""), words);
      } else {
        checkFile = word;
      }
    }
    if (prefixes.isEmpty()) {
      prefixes.add("CHECK");
    }
  }

  private void readOption(String option, Iterator<String> rest) {
    List<String> parts = Splitter.on('=').limit(2).splitToList(option);
    String name = parts.get(0);
    Iterator<String> value = parts.size() == 2 ? parts.listIterator(1) : rest;
    switch (name) {
      case "check-prefix", "check-prefixes" ->
          prefixes.addAll(Splitter.on(',').splitToList(value.next()));
      case "implicit-check-not" -> implicitNots.add(value.next());
      case "input-file" -> inputFile = value.next();
      case "strict-whitespace" -> strictWhitespace = true;
      case "match-full-lines" -> fullLines = true;
      case "allow-empty" -> allowEmpty = true;
      default -> {
        if (!name.startsWith("D")) {
          throw new CheckFailure("unsupported option --" + name);
        }
        definitions.put(name.replaceFirst("^D#?", ""), value.next());
      }
    }
  }

  /** The name of the file with the directives. */
  public String checkFile() {
    return checkFile;
  }

  /** The name of the file to check, if it is not standard input. */
  public Optional<String> inputFile() {
    return Optional.ofNullable(inputFile);
  }

  /**
   * Throws {@link CheckFailure} unless {@code input} satisfies the directives in {@code checks}.
   */
  public void check(String checks, String input) {
    if (input.isEmpty() && !allowEmpty) {
      throw new CheckFailure("the input is empty");
    }
    CheckPattern.Style style = new CheckPattern.Style(strictWhitespace, fullLines);
    List<Directive> nots = new ArrayList<>();
    for (String text : implicitNots) {
      CheckPattern pattern = new CheckPattern(text, 0, false, style.anywhereInLine());
      nots.add(new Directive(Directive.Kind.NOT, pattern, 0, "--implicit-check-not=" + text));
    }
    new Checker(style.canonical(input.replace("\r\n", "\n")), new HashMap<>(definitions), nots)
        .check(Directive.parse(checks, prefixes, style));
  }
}
