package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The integers and floats of up to 64 bits, in a table whose lookups allocate nothing. */
final class ScalarConstants {
  private final IrModule module;
  private @Nullable Constant[] constants = new Constant[256];
  private long[] encodings = new long[256];
  private int size;

  ScalarConstants(IrModule module) {
    this.module = module;
  }

  Constant get(Type type, long bits) {
    int slot = slotOf(type, bits);
    Constant known = constants[slot];
    return known != null ? known : add(slot, type, bits);
  }

  private int slotOf(Type type, long bits) {
    int mask = constants.length - 1;
    long mixed = (bits ^ bits >>> 32) + type.index() * 0x632BE59BD9B4E019L;
    int slot = (int) ((mixed * 0x9E3779B97F4A7C15L) >>> 32) & mask;
    while (true) {
      Constant occupant = constants[slot];
      if (occupant == null || (encodings[slot] == bits && occupant.type().equals(type))) {
        return slot;
      }
      slot = (slot + 1) & mask;
    }
  }

  private Constant add(int slot, Type type, long bits) {
    Constant constant =
        type.isInteger()
            ? new ConstantInt(module, type, bits, null)
            : new ConstantFloat(module, type, bits, 0);
    constants[slot] = constant;
    encodings[slot] = bits;
    if (++size * 2 > constants.length) {
      grow();
    }
    return constant;
  }

  private void grow() {
    @Nullable Constant[] oldConstants = constants;
    long[] oldEncodings = encodings;
    constants = new Constant[oldConstants.length * 2];
    encodings = new long[constants.length];
    for (int i = 0; i < oldConstants.length; i++) {
      Constant constant = oldConstants[i];
      if (constant != null) {
        int slot = slotOf(constant.type(), oldEncodings[i]);
        constants[slot] = constant;
        encodings[slot] = oldEncodings[i];
      }
    }
  }
}
