package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Computes the sizes that LLVM's arrays, vectors and pointers state and SPIR-V's do not. */
final class TypeSizes {
  private final DebugIndex index;
  private final int pointerBits;
  private final boolean mayHaveLowerBounds;
  private final Map<Integer, Long> sizes = new HashMap<>();

  TypeSizes(DebugIndex index, int pointerBits, boolean mayHaveLowerBounds) {
    this.index = index;
    this.pointerBits = pointerBits;
    this.mayHaveLowerBounds = mayHaveLowerBounds;
  }

  /** The size in bits, or 0 if it is unknown. */
  long of(Entry type) {
    Deque<DebugInstruction> wrappers = new ArrayDeque<>();
    Entry inner = type;
    while (inner != null && wrapsBase(inner.instruction.form()) && !isKnown(inner)) {
      // A type that wraps itself finds this size.
      sizes.put(inner.instruction.result(), 0L);
      wrappers.push(inner.instruction);
      inner = index.get(inner.instruction.id(inner.instruction.position(MdField.BASE_TYPE)));
    }
    long size = inner == null ? 0 : stated(inner.instruction);
    for (DebugInstruction wrapper : wrappers) {
      size *= elementCount(wrapper);
      sizes.put(wrapper.result(), size);
    }
    return size;
  }

  private boolean isKnown(Entry type) {
    return sizes.containsKey(type.instruction.result());
  }

  private static boolean wrapsBase(DebugForm form) {
    return switch (form) {
      case QUALIFIER, TYPEDEF, ARRAY, VECTOR, DYNAMIC_ARRAY -> true;
      default -> false;
    };
  }

  private long stated(DebugInstruction type) {
    if (type.is(DebugForm.POINTER) || type.is(DebugForm.MEMBER_POINTER)) {
      return pointerBits;
    }
    return sizes.getOrDefault(type.result(), type.constant(type.position(Codec.SIZE)));
  }

  private long elementCount(DebugInstruction wrapper) {
    if (wrapper.is(DebugForm.VECTOR)) {
      long lanes = Integer.toUnsignedLong(wrapper.number(wrapper.position(Codec.LANES)));
      return lanes <= 1 ? lanes : Long.highestOneBit(lanes - 1) << 1;
    }
    long count = 1;
    int first = wrapper.position(Codec.DIMENSIONS);
    for (int i = 0; first >= 0 && i < rank(wrapper); i++) {
      count *= extent(wrapper, first + i);
    }
    return count;
  }

  /** How many dimensions an array has. llvm-spirv follows the counts with as many lower bounds. */
  int rank(DebugInstruction array) {
    int operands = Math.max(0, array.count() - array.position(Codec.DIMENSIONS));
    boolean isPaired =
        mayHaveLowerBounds && operands % 2 == 0 && array.dialect() != Dialect.SHADER_200;
    return isPaired ? operands / 2 : operands;
  }

  /** A dimension that is computed counts as 1, and one that is unknown as 0. */
  private long extent(DebugInstruction array, int position) {
    Entry range = index.get(array.id(position));
    if (range != null && range.instruction.is(DebugForm.SUBRANGE)) {
      DebugInstruction bounds = range.instruction;
      int lower = bounds.position(MdField.LOWER_BOUND);
      int upper = bounds.position(MdField.UPPER_BOUND);
      return bounds.isConstant(lower) && bounds.isConstant(upper)
          ? Math.max(0, bounds.constant(upper) - bounds.constant(lower) + 1)
          : extentOf(bounds, bounds.position(MdField.COUNT));
    }
    return extentOf(array, position);
  }

  private static long extentOf(DebugInstruction instruction, int position) {
    return instruction.isConstant(position) ? Math.max(0, instruction.constant(position)) : 1;
  }
}
