package dev.jspirv.grammartool;

import java.util.SortedMap;
import java.util.TreeMap;

/** The rows of one instruction set or operand kind, by number. */
record Table(String name, Shape shape, String description, SortedMap<Integer, Row> rows) {
  enum Shape {
    INSTRUCTIONS,
    VALUES,
    MASK
  }

  Table(String name, Shape shape, String description) {
    this(name, shape, description, new TreeMap<>(Integer::compareUnsigned));
  }

  Row named(String rowName) {
    return rows.values().stream()
        .filter(row -> row.name.equals(rowName) || row.aliases.contains(rowName))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no " + name + " named " + rowName));
  }
}
