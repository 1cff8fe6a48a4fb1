package dev.jspirv.spirv.grammar;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of one instruction set or operand kind, with lookup by number and by name. */
public final class EnumerantTable<E extends Enumerant> {
  /** Numbers below this are found through an array; the few above it by search. */
  private static final int DENSE_LIMIT = 1 << 13;

  private final String kind;
  private final E[] rows;

  /** The rows by number, with gaps. */
  private final @Nullable E[] byValue;

  private volatile @Nullable Map<String, E> byName;

  /** Takes over {@code rows}, which are in ascending order of their unsigned numbers. */
  public EnumerantTable(String kind, E[] rows) {
    this.kind = kind;
    this.rows = rows;
    int dense = rows.length;
    while (dense > 0 && Integer.compareUnsigned(rows[dense - 1].value(), DENSE_LIMIT) >= 0) {
      dense--;
    }
    byValue = Arrays.copyOf(Arrays.copyOf(rows, 0), dense == 0 ? 0 : rows[dense - 1].value() + 1);
    for (int i = 0; i < dense; i++) {
      byValue[rows[i].value()] = rows[i];
    }
  }

  /** The grammar's name for this table, such as {@code StorageClass}. */
  public String kind() {
    return kind;
  }

  public int size() {
    return rows.length;
  }

  public List<E> rows() {
    return List.of(rows);
  }

  public @Nullable E byValue(int value) {
    return value >= 0 && value < byValue.length ? byValue[value] : search(value);
  }

  private @Nullable E search(int value) {
    for (int i = rows.length - 1; i >= 0; i--) {
      int order = Integer.compareUnsigned(rows[i].value(), value);
      if (order <= 0) {
        return order == 0 ? rows[i] : null;
      }
    }
    return null;
  }

  /** Finds a row by any of its spellings. Instructions are spelled without {@code Op}. */
  public @Nullable E byName(String name) {
    Map<String, E> index = byName;
    if (index == null) {
      index = indexNames();
      byName = index;
    }
    return index.get(name);
  }

  /** Where two rows share an alias, the later one has it. A row's own name always wins. */
  private Map<String, E> indexNames() {
    Map<String, E> index = new HashMap<>(rows.length * 2);
    for (E row : rows) {
      List<String> aliases = Facts.aliases(row.row());
      for (int i = 0; i < aliases.size(); i++) {
        index.put(aliases.get(i), row);
      }
    }
    for (E row : rows) {
      index.put(row.name(), row);
    }
    return index;
  }
}
