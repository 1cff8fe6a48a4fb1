package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.metadata.MdBuilder;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the runs of operands that become tuples: signatures, enumerators, members, dimensions. */
final class Elements {
  private static final int MAX_MERGED_ARRAYS = 32;

  private final DebugIndex index;
  private final MetadataTable metadata;
  private final References references;
  private final TypeSizes sizes;

  Elements(DebugIndex index, MetadataTable metadata, References references, TypeSizes sizes) {
    this.index = index;
    this.metadata = metadata;
    this.references = references;
    this.sizes = sizes;
  }

  MdNode signature(DebugInstruction type, int first) {
    List<@Nullable Metadata> types = new ArrayList<>();
    for (int i = first; i < type.count(); i++) {
      types.add(references.type(type.id(i)));
    }
    return metadata.tuple(types);
  }

  MdNode enumerators(DebugInstruction type, int first) {
    List<MdNode> enumerators = new ArrayList<>();
    for (int i = first; i + 1 < type.count(); i += 2) {
      enumerators.add(
          metadata
              .builder(MdKind.ENUMERATOR)
              .set(MdField.NAME, type.string(i + 1))
              .set(MdField.VALUE, type.constant(i))
              .build());
    }
    return metadata.tuple(enumerators);
  }

  /** The listed members and, unless the producer lists those too, the methods. */
  MdNode members(Entry type, int first) {
    List<MdNode> members = new ArrayList<>();
    boolean listsMethods = false;
    for (int i = first; i < type.instruction.count(); i++) {
      Entry member = index.get(type.instruction.id(i));
      if (member != null && isMember(member.instruction)) {
        members.add(references.node(member));
        listsMethods |= member.instruction.form().kind() == MdKind.SUBPROGRAM;
      }
    }
    Map<Integer, Entry> methodsById = new TreeMap<>();
    for (Entry method : listsMethods ? List.<Entry>of() : type.methods) {
      methodsById.put(method.instruction.result(), method);
    }
    for (Entry method : methodsById.values()) {
      members.add(references.node(method));
    }
    return metadata.tuple(members);
  }

  private boolean isMember(DebugInstruction member) {
    return switch (member.form()) {
      case MEMBER, FUNCTION_DECLARATION, FUNCTION_DEFINITION -> true;
      case INHERITANCE -> index.get(member.id(member.position(MdField.BASE_TYPE))) != null;
      default -> false;
    };
  }

  MdNode lanes(DebugInstruction vector, int position) {
    return metadata.tuple(subrange(metadata.integer(vector.number(position)), metadata.integer(0)));
  }

  /** Sets an array's dimensions. An array of arrays becomes one with several, as clang makes it. */
  void setDimensions(DebugInstruction array, MdBuilder node) {
    List<MdNode> ranges = new ArrayList<>();
    DebugInstruction level = array;
    addRanges(level, ranges);
    for (int i = 0; i < MAX_MERGED_ARRAYS && array.dialect() != Dialect.SHADER_200; i++) {
      Entry inner = index.get(level.id(0));
      if (inner == null
          || !inner.instruction.is(DebugForm.ARRAY)
          || sizes.rank(inner.instruction) != 1) {
        break;
      }
      inner.isReferenced = true;
      level = inner.instruction;
      addRanges(level, ranges);
    }
    node.set(MdField.BASE_TYPE, references.requiredType(level.id(0)));
    node.set(MdField.ELEMENTS, metadata.tuple(ranges));
  }

  private void addRanges(DebugInstruction array, List<MdNode> ranges) {
    int first = array.position(Codec.DIMENSIONS);
    int rank = sizes.rank(array);
    for (int i = first; i < first + rank; i++) {
      MdNode range = references.node(array.id(i), DebugForm.SUBRANGE);
      boolean isPaired = first + rank < array.count();
      ranges.add(range != null ? range : range(array, i, isPaired ? i + rank : -1));
    }
  }

  /** A computed extent is the upper bound if there is a lower one, and otherwise the count. */
  private MdNode range(DebugInstruction array, int extentAt, int lowerAt) {
    Metadata extent = references.bound(array, extentAt);
    Metadata lower = references.bound(array, lowerAt);
    if (extent instanceof MdNode && lower != null) {
      return metadata
          .builder(MdKind.SUBRANGE)
          .set(MdField.LOWER_BOUND, lower)
          .set(MdField.UPPER_BOUND, extent)
          .build();
    }
    return subrange(extent, lower == null && lowerAt >= 0 ? metadata.integer(0) : lower);
  }

  private MdNode subrange(@Nullable Metadata count, @Nullable Metadata lower) {
    boolean isUnknown = count == null || (count instanceof MdInteger n && n.longValue() < 0);
    return metadata
        .builder(MdKind.SUBRANGE)
        .set(MdField.COUNT, isUnknown ? metadata.integer(-1) : count)
        .set(MdField.LOWER_BOUND, lower)
        .build();
  }
}
