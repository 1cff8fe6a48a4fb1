package dev.jspirv.grammartool;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Applies overlay rows, whose format the head of {@code overlay.txt} describes. */
final class Overlay {
  private Overlay() {}

  static void apply(List<String> lines, Grammar grammar) {
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      try {
        applyRow(split(line, " "), grammar);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("overlay.txt:" + (i + 1) + ": " + e.getMessage(), e);
      }
    }
  }

  private static void applyRow(List<String> words, Grammar grammar) {
    if (words.size() < 3) {
      throw new IllegalArgumentException("expected a table, a number and a name");
    }
    String name = words.get(2);
    Row row =
        grammar
            .table(words.get(0))
            .rows()
            .computeIfAbsent(Long.decode(words.get(1)).intValue(), number -> new Row(number, name));
    if (!row.name.equals(name)) {
      throw new IllegalArgumentException(words.get(1) + " is " + row.name + ", not " + name);
    }
    List<String> operands = new ArrayList<>();
    for (String word : words.subList(3, words.size())) {
      int equals = word.indexOf('=');
      if (equals < 0) {
        operands.add(word);
      } else {
        set(row, word.substring(0, equals), word.substring(equals + 1));
      }
    }
    if (!operands.isEmpty()) {
      row.operands = operands;
    }
  }

  private static List<String> split(String text, String separator) {
    return Arrays.stream(text.split(separator, -1)).filter(part -> !part.isEmpty()).toList();
  }

  private static void set(Row row, String key, String value) {
    switch (key) {
      case "capability" -> row.capabilities = split(value, ",");
      case "extension" -> row.extensions = split(value, ",");
      case "alias" -> row.aliases.addAll(split(value, ","));
      case "version" -> row.version = value;
      case "text" -> row.text = value;
      default -> throw new IllegalArgumentException("unknown key " + key);
    }
  }
}
