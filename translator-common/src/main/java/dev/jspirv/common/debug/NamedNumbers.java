package dev.jspirv.common.debug;

import dev.jspirv.ir.metadata.DwarfNames;
import java.util.HashMap;
import java.util.Map;

/** A two-way table between DWARF's numbers, given by name, and SPIR-V's. The first row wins. */
final class NamedNumbers {
  static final int UNKNOWN = -1;

  private final Map<Long, Integer> toSpirv = new HashMap<>();
  private final Map<Integer, Long> toDwarf = new HashMap<>();

  /** A name has the number after that of the one before it, unless {@code =N} gives its own. */
  NamedNumbers(DwarfNames names, String prefix, String rows) {
    int number = 0;
    for (String row : rows.strip().replace('\n', ' ').split(" ", -1)) {
      int equals = row.indexOf('=');
      number = equals < 0 ? number : Integer.parseInt(row.substring(equals + 1));
      long value = names.value(prefix + (equals < 0 ? row : row.substring(0, equals)));
      if (value == DwarfNames.UNKNOWN) {
        throw new IllegalArgumentException(row);
      }
      add(value, number++);
    }
  }

  void add(long dwarf, int spirv) {
    toSpirv.putIfAbsent(dwarf, spirv);
    toDwarf.putIfAbsent(spirv, dwarf);
  }

  int toSpirv(long dwarf, int otherwise) {
    return toSpirv.getOrDefault(dwarf, otherwise);
  }

  long toDwarf(int spirv, long otherwise) {
    return toDwarf.getOrDefault(spirv, otherwise);
  }
}
