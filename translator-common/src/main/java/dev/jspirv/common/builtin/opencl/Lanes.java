package dev.jspirv.common.builtin.opencl;

import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;

/** Changes how many lanes a value has. */
final class Lanes {
  private Lanes() {}

  /** The first lanes of {@code value}, as many as {@code shape} has. Any it lacks are poison. */
  static Value fit(IrBuilder builder, Value value, Type shape) {
    Type type = builder.types().withScalar(shape, value.type().scalar());
    Value first = builder.constants().i32(0);
    if (type.equals(value.type())) {
      return value;
    } else if (!type.isVector()) {
      return builder.extractElement(value, first);
    } else if (!value.type().isVector()) {
      return builder.insertElement(builder.constants().poison(type), value, first);
    }
    return take(builder, value, builder.constants().poison(value.type()), (int) type.memberCount());
  }

  /** The first {@code count} lanes of {@code vector} followed by {@code padding}. */
  static Value take(IrBuilder builder, Value vector, Value padding, int count) {
    int[] lanes = new int[count];
    for (int i = 0; i < count; i++) {
      lanes[i] = i < 2 * vector.type().memberCount() ? i : -1;
    }
    return builder.shuffle(vector, padding, lanes);
  }
}
