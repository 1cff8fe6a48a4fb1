package dev.jspirv.spirv.binary;

import dev.jspirv.spirv.generated.Op;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The known extended instruction sets that a module has imported so far, by id. */
public final class ImportedSets {
  private final Map<Integer, ExtInstSet> sets = new HashMap<>();

  /** Notes the instruction between two offsets, if it is an import. */
  public void observe(Op op, int[] words, int offset, int end) {
    if (op == Op.ExtInstImport && end - offset > 2) {
      add(words[offset + 1], LiteralStrings.decode(words, offset + 2, end - offset - 2));
    }
  }

  public void add(int id, String importName) {
    ExtInstSet set = ExtInstSet.byImportName(importName);
    if (set != null) {
      sets.put(id, set);
    }
  }

  public @Nullable ExtInstSet get(int id) {
    return sets.get(id);
  }
}
