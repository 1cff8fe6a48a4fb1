package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.Carries;
import dev.jspirv.common.builtin.Condition;
import java.util.ArrayList;
import java.util.List;

/** A type that the name of one of Intel's block functions ends with, such as {@code _us4}. */
record BlockShape(int bits, int lanes) {
  private static final List<String> ELEMENTS = List.of("_uc", "_us", "_ui", "_ul");

  static List<BlockShape> all() {
    List<BlockShape> shapes = new ArrayList<>();
    for (int bits = 8; bits <= 64; bits *= 2) {
      for (int lanes = 1; lanes <= 16; lanes *= 2) {
        shapes.add(new BlockShape(bits, lanes));
      }
    }
    return shapes;
  }

  String suffix() {
    return ELEMENTS.get(Integer.numberOfTrailingZeros(bits / 8)) + count();
  }

  /** The suffix without the element. */
  String count() {
    return lanes == 1 ? "" : Integer.toString(lanes);
  }

  Condition isResult() {
    return isArgument(Carries.RESULT);
  }

  Condition isArgument(int position) {
    return new Carries(position, bits, lanes);
  }
}
