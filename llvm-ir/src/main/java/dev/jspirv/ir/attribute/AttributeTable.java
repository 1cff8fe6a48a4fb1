package dev.jspirv.ir.attribute;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Interns attribute sets and lists, so that the many calls with equal attributes share them. */
public final class AttributeTable {
  private final Map<AttributeSet, AttributeSet> sets = new HashMap<>();
  private final Map<AttributeList, AttributeList> lists = new HashMap<>();

  public AttributeSet intern(AttributeSet set) {
    AttributeSet known = sets.putIfAbsent(set, set);
    return known == null ? set : known;
  }

  /** The keys of the string attributes that functions or calls have been given as a whole. */
  public Set<String> functionKeys() {
    Set<String> keys = new HashSet<>();
    for (AttributeList list : lists.keySet()) {
      for (Attribute attribute : list.function()) {
        if (attribute.isString()) {
          keys.add(attribute.key());
        }
      }
    }
    return keys;
  }

  public AttributeList intern(AttributeList list) {
    AttributeList known = lists.putIfAbsent(list, list);
    return known == null ? list : known;
  }
}
