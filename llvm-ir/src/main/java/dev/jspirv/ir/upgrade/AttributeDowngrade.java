package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.attribute.MemoryEffects;
import dev.jspirv.ir.attribute.MemoryEffects.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Leaves out the attributes that a version of LLVM does not have yet. */
final class AttributeDowngrade {
  /** The highest attribute code in each version from 16 to 21. Codes are given out in order. */
  private static final int[] LAST_CODES = {86, 87, 91, 95, 101, 103};

  private final int version;
  private final Map<AttributeList, AttributeList> done = new HashMap<>();

  AttributeDowngrade(int version) {
    this.version = version;
  }

  AttributeList downgrade(AttributeList list) {
    AttributeList result = done.get(list);
    if (result == null) {
      List<AttributeSet> parameters = new ArrayList<>();
      for (int i = 0; i < list.parameterCount(); i++) {
        parameters.add(downgrade(list.parameter(i)));
      }
      result = AttributeList.of(downgrade(list.function()), downgrade(list.result()), parameters);
      done.put(list, result);
    }
    return result;
  }

  private AttributeSet downgrade(AttributeSet set) {
    List<Attribute> kept = new ArrayList<>();
    for (Attribute attribute : set) {
      if (attribute.kind() == AttributeKind.MEMORY) {
        kept.add(MemoryEffects.attribute(withoutNewLocations(attribute.integer())));
      } else if (attribute.kind().code() <= LAST_CODES[version - Downgrader.OLDEST_VERSION]
          || attribute.equals(Captures.NOTHING)) {
        kept.add(attribute);
      }
    }
    return AttributeSet.of(kept);
  }

  /** Folds each new location into the one that it was split from, which text then implies. */
  private long withoutNewLocations(long effects) {
    int other = MemoryEffects.access(effects, Location.OTHER);
    int errno = MemoryEffects.access(effects, Location.ERRNO);
    int target =
        MemoryEffects.access(effects, Location.TARGET_0)
            | MemoryEffects.access(effects, Location.TARGET_1);
    long older = MemoryEffects.everywhere(version < 21 ? other | errno : other);
    if (version >= 21) {
      older = MemoryEffects.with(older, Location.ERRNO, errno);
    }
    int inaccessible = MemoryEffects.access(effects, Location.INACCESSIBLE) | (target & ~other);
    older = MemoryEffects.with(older, Location.INACCESSIBLE, inaccessible);
    return MemoryEffects.with(
        older, Location.ARGUMENT, MemoryEffects.access(effects, Location.ARGUMENT));
  }
}
