package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The metadata by number: the module's, then that of the function being read. */
final class MetadataList {
  private final MetadataTable table;

  /** Past {@link #size}, an entry is the placeholder of a node that was used too early. */
  private @Nullable Metadata[] entries = new Metadata[256];

  private int size;
  private int blockStart;
  private int limit;
  private int placeholderCount;

  MetadataList(MetadataTable table) {
    this.table = table;
  }

  int size() {
    return size;
  }

  /** Starts a block that can define at most so many entries. */
  void startBlock(int capacity) {
    blockStart = size;
    limit = size + capacity;
  }

  void finishBlock() {
    if (placeholderCount != 0) {
      throw new MalformedBitcodeException("metadata is used but never defined");
    }
    limit = 0;
    table.resolve();
    for (int id = blockStart; id < size; id++) {
      entries[id] = get(id).resolved();
    }
  }

  void add(Metadata metadata) {
    reserve(size);
    if (entries[size] instanceof MdNode placeholder) {
      table.define(placeholder, asNode(metadata));
      placeholderCount--;
    }
    entries[size++] = metadata;
  }

  Metadata get(long id) {
    int index = Operands.below(id, Math.max(size, limit), "metadata");
    reserve(index);
    Metadata entry = entries[index];
    if (entry == null) {
      entry = table.placeholder();
      entries[index] = entry;
      placeholderCount++;
    }
    return entry;
  }

  /** Returns the entry of a number that is counted from 1, so that 0 can mean none. */
  @Nullable Metadata optional(long idPlusOne) {
    return idPlusOne == 0 ? null : get(idPlusOne - 1);
  }

  /** As {@link #optional}, for an operand of a node, which cannot be local to a function. */
  @Nullable Metadata operand(long idPlusOne) {
    Metadata operand = optional(idPlusOne);
    Value value = ValueMetadata.unwrap(operand);
    if (operand instanceof ArgList
        || (value != null && (!(value instanceof Constant) || value instanceof Placeholder))) {
      throw new MalformedBitcodeException("a metadata node refers to a local value");
    }
    return operand;
  }

  MdNode node(long id) {
    return asNode(get(id));
  }

  private @Nullable MdNode optionalNode(long idPlusOne) {
    return idPlusOne == 0 ? null : node(idPlusOne - 1);
  }

  /** Takes the fields of a location. An instruction's counts its scope from 1, a node's from 0. */
  DiLocation readLocation(Operands in, boolean distinct, int firstScope) {
    int line = (int) in.next();
    int column = (int) in.next();
    MdNode scope = node(in.next() - firstScope);
    MdNode inlinedAt = optionalNode(in.next());
    boolean implicit = in.nextOr(0) != 0;
    return table.location(
        distinct, line, column, scope, inlinedAt, implicit, in.nextOr(0), (int) in.nextOr(0));
  }

  private static MdNode asNode(Metadata metadata) {
    if (metadata instanceof MdNode node) {
      return node;
    }
    throw new MalformedBitcodeException("a metadata node is needed");
  }

  private void reserve(int index) {
    if (index >= entries.length) {
      entries = Arrays.copyOf(entries, Math.max(index + 1, entries.length * 2));
    }
  }

  /** Forgets the metadata of a function. */
  void truncate(int count) {
    Arrays.fill(entries, count, size, null);
    size = count;
  }
}
