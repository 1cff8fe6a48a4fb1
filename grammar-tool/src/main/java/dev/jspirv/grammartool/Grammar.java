package dev.jspirv.grammartool;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** All tables, by name. */
final class Grammar {
  private final Map<String, Table> tables = new TreeMap<>();

  /** Returns the table of this name, which is added if it is new. */
  Table define(String name, Table.Shape shape, String description) {
    return tables.computeIfAbsent(name, unused -> new Table(name, shape, description));
  }

  Table table(String name) {
    Table table = tables.get(name);
    if (table == null) {
      throw new IllegalArgumentException("no table named " + name);
    }
    return table;
  }

  Collection<Table> tables() {
    return tables.values();
  }
}
