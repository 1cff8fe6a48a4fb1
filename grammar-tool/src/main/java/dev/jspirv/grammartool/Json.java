package dev.jspirv.grammartool;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A JSON value, as far as grammar files need: scalars are kept as text, escapes as written. */
record Json(String text, List<Json> elements, Map<String, Json> members) {
  private static final Json ABSENT = new Json("", List.of(), Map.of());

  static Json parse(String source) {
    return new Parser(source).value();
  }

  boolean has(String key) {
    return members.containsKey(key);
  }

  /** Returns a member, or an empty value if there is none. */
  Json get(String key) {
    return members.getOrDefault(key, ABSENT);
  }

  List<String> texts() {
    return elements.stream().map(Json::text).toList();
  }

  private static final class Parser {
    private final String source;
    private int position;

    Parser(String source) {
      this.source = source;
    }

    Json value() {
      if (accept('{')) {
        Map<String, Json> members = new HashMap<>();
        while (!accept('}')) {
          String key = value().text();
          accept(':');
          members.put(key, value());
          accept(',');
        }
        return new Json("", List.of(), members);
      }
      if (accept('[')) {
        List<Json> elements = new ArrayList<>();
        while (!accept(']')) {
          elements.add(value());
          accept(',');
        }
        return new Json("", elements, Map.of());
      }
      return new Json(accept('"') ? restOfString() : bareWord(), List.of(), Map.of());
    }

    private String restOfString() {
      int start = position;
      while (peek() != '"') {
        position += peek() == '\\' ? 2 : 1;
      }
      return source.substring(start, position++);
    }

    private String bareWord() {
      int start = position;
      while (Character.isLetterOrDigit(peek()) || "+-.".indexOf(peek()) >= 0) {
        position++;
      }
      if (position == start) {
        throw new IllegalArgumentException("expected a JSON value at offset " + position);
      }
      return source.substring(start, position);
    }

    private boolean accept(char punctuation) {
      while (Character.isWhitespace(peek())) {
        position++;
      }
      boolean found = peek() == punctuation;
      position += found ? 1 : 0;
      return found;
    }

    private char peek() {
      if (position >= source.length()) {
        throw new IllegalArgumentException("the JSON text ends too early");
      }
      return source.charAt(position);
    }
  }
}
