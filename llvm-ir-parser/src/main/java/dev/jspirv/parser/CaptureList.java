package dev.jspirv.parser;

import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.print.Vocabulary;

/** The arguments of {@code captures(...)}. Those after {@code ret:} concern the result alone. */
final class CaptureList {
  private final Source source;
  private int other;
  private int returned;
  private boolean afterReturn;

  CaptureList(Source source) {
    this.source = source;
  }

  void location(long label) {
    if (afterReturn || !source.text(label).equals("ret")) {
      throw source.error(label, "expected one 'ret' location at most");
    }
    afterReturn = true;
  }

  void add(long word) {
    int component = source.number(word, Vocabulary.CAPTURES, "a component of a pointer");
    if (afterReturn) {
      returned |= component;
    } else {
      other |= component;
    }
  }

  Attribute attribute() {
    return Captures.attribute(other, afterReturn ? returned : other);
  }
}
