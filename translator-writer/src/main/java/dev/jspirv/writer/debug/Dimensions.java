package dev.jspirv.writer.debug;

import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.writer.debug.Draft.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drafts the bounds of arrays and vectors. */
final class Dimensions {
  private static final long UNKNOWN_COUNT = -1;

  private final DebugOutput out;
  private final MetadataTable metadata;

  Dimensions(DebugOutput out, MetadataTable metadata) {
    this.out = out;
    this.metadata = metadata;
  }

  /**
   * The element type. llvm-spirv reads the second half of an array's counts as lower bounds, so
   * several plain dimensions are written as arrays of arrays, which every consumer reads alike.
   */
  @Nullable Metadata elementType(MdNode array) {
    List<MdNode> ranges = ranges(array);
    if (ranges.size() < 2 || !arePlain(ranges)) {
      return array.get(MdField.BASE_TYPE);
    }
    MdNode inner = metadata.tuple(ranges.subList(1, ranges.size()));
    return metadata.builder(array).set(MdField.ELEMENTS, inner).build();
  }

  /** The lanes of a vector must be of a basic type, without a typedef around it. */
  static @Nullable MdNode laneType(MdNode vector) {
    MdNode type = vector.node(MdField.BASE_TYPE);
    for (int i = 0; i < Limits.NESTING && type != null && isAlias(type); i++) {
      type = type.node(MdField.BASE_TYPE);
    }
    return type;
  }

  private static boolean isAlias(MdNode type) {
    DebugForm form = DebugForm.forNode(type);
    return form == DebugForm.TYPEDEF || form == DebugForm.QUALIFIER;
  }

  void addDimensions(Draft draft) {
    List<MdNode> ranges = ranges(draft.node);
    if (out.dialect() == Dialect.SHADER_200) {
      for (MdNode range : ranges) {
        draft.refer(range, Role.PLAIN);
      }
    } else if (!ranges.isEmpty() && arePlain(ranges)) {
      draft.add(out.constant(Long.SIZE, count(ranges.get(0))));
    } else {
      for (MdNode range : ranges) {
        addBound(draft, extent(range));
      }
      for (MdNode range : ranges) {
        addBound(draft, lowerBound(range));
      }
    }
  }

  void addLanes(Draft draft) {
    List<MdNode> ranges = ranges(draft.node);
    draft.add(out.number(ranges.isEmpty() ? 0 : Math.max(0, count(ranges.get(0)))));
  }

  void addBound(Draft draft, @Nullable Metadata bound) {
    if (bound instanceof MdInteger number) {
      draft.add(out.constant(Long.SIZE, number.longValue()));
    } else {
      draft.refer(bound, Role.PLAIN);
    }
  }

  private static List<MdNode> ranges(MdNode array) {
    List<MdNode> ranges = new ArrayList<>();
    for (Metadata element : array.list(MdField.ELEMENTS)) {
      if (element instanceof MdNode range && DebugForm.forNode(range) == DebugForm.SUBRANGE) {
        ranges.add(range);
      }
    }
    return ranges;
  }

  private boolean arePlain(List<MdNode> ranges) {
    for (MdNode range : ranges) {
      if (count(range) <= 0 || !isZeroBased(range)) {
        return false;
      }
    }
    return out.dialect() != Dialect.SHADER_200 && ranges.size() <= Limits.NESTING;
  }

  private static boolean isZeroBased(MdNode range) {
    Metadata lower = range.get(MdField.LOWER_BOUND);
    return lower == null
        ? range.get(MdField.UPPER_BOUND) == null
        : lower instanceof MdInteger number && number.longValue() == 0;
  }

  private long count(MdNode range) {
    if (range.get(MdField.COUNT) instanceof MdInteger count) {
      return count.longValue();
    }
    return range.get(MdField.UPPER_BOUND) instanceof MdInteger upper
            && lowerBound(range) instanceof MdInteger lower
        ? upper.longValue() - lower.longValue() + 1
        : UNKNOWN_COUNT;
  }

  /** A count that is not constant stands for the upper bound if there is a lower one. */
  private Metadata extent(MdNode range) {
    MdField field = lowerBound(range) == null ? MdField.COUNT : MdField.UPPER_BOUND;
    return range.get(field) instanceof MdNode computed ? computed : metadata.integer(count(range));
  }

  /** Only Fortran gives an upper bound alone, and it counts from 1. */
  private @Nullable Metadata lowerBound(MdNode range) {
    Metadata lower = range.get(MdField.LOWER_BOUND);
    return lower == null && range.get(MdField.UPPER_BOUND) != null ? metadata.integer(1) : lower;
  }
}
