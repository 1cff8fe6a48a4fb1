package dev.jspirv.ir.attribute;

import java.util.HashMap;
import java.util.Map;

/** Interns attribute sets and lists, so that the many calls with equal attributes share them. */
public final class AttributeTable {
  private final Map<AttributeSet, AttributeSet> sets = new HashMap<>();
  private final Map<AttributeList, AttributeList> lists = new HashMap<>();

  public AttributeSet intern(AttributeSet set) {
    AttributeSet known = sets.putIfAbsent(set, set);
    return known == null ? set : known;
  }

  public AttributeList intern(AttributeList list) {
    AttributeList known = lists.putIfAbsent(list, list);
    return known == null ? list : known;
  }
}
