package dev.jspirv.common.mapping;

import dev.jspirv.spirv.generated.Op;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Pairs the constants of an LLVM enum with instructions. Lookups both ways index an array. */
final class Pairs<E extends Enum<E>> {
  private final E[] constants;
  private final @Nullable Op[] instructions;

  /** By the ordinal of an instruction: the ordinal of its constant plus one, or zero. */
  private byte[] ordinals = new byte[0];

  Pairs(E[] constants) {
    this.constants = constants;
    this.instructions = new Op[constants.length];
  }

  /** Adds a row. Of two rows with one instruction, {@link #toLlvm} finds the first. */
  Pairs<E> add(E constant, Op op) {
    instructions[constant.ordinal()] = op;
    if (op.ordinal() >= ordinals.length) {
      ordinals = Arrays.copyOf(ordinals, op.ordinal() + 1);
    }
    if (ordinals[op.ordinal()] == 0) {
      ordinals[op.ordinal()] = (byte) (constant.ordinal() + 1);
    }
    return this;
  }

  @Nullable Op toSpirv(E constant) {
    return instructions[constant.ordinal()];
  }

  @Nullable E toLlvm(Op op) {
    int found = op.ordinal() < ordinals.length ? ordinals[op.ordinal()] : 0;
    return found == 0 ? null : constants[found - 1];
  }
}
