package dev.jspirv.parser;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Value;
import java.util.Arrays;

/** Holds the values of a list while it is parsed, so that the list needs one array of its size. */
final class ValueStack {
  private Value[] values = new Value[64];
  private int size;

  int size() {
    return size;
  }

  void push(Value value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  Value get(int position) {
    return values[position];
  }

  /** Takes the values that were pushed since the size was {@code mark}. */
  Value[] pop(int mark) {
    Value[] taken = new Value[size - mark];
    for (int i = 0; i < taken.length; i++) {
      taken[i] = values[mark + i];
    }
    size = mark;
    return taken;
  }

  Constant[] popConstants(int mark) {
    Constant[] taken = new Constant[size - mark];
    for (int i = 0; i < taken.length; i++) {
      taken[i] = (Constant) values[mark + i];
    }
    size = mark;
    return taken;
  }
}
