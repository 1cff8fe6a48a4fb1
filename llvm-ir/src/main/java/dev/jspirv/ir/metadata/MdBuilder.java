package dev.jspirv.ir.metadata;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects the fields of one node of debug information. It is spent once it has built, unless it is
 * reset.
 */
public final class MdBuilder {
  private final MetadataTable table;
  private final MdSchema schema;
  private @Nullable Metadata[] operands;
  private long[] integers;
  private boolean distinct;

  MdBuilder(MetadataTable table, MdSchema schema) {
    this.table = table;
    this.schema = schema;
    this.operands = new Metadata[schema.operandCount()];
    this.integers = new long[schema.integerCount()];
    schema.setDefaults(integers);
  }

  MdBuilder(MetadataTable table, MdNode original) {
    this.table = table;
    this.schema = original.kind().schema();
    this.operands = original.operands().toArray(new Metadata[0]);
    this.integers = new long[original.integerCount()];
    this.distinct = original.isDistinct();
    for (int i = 0; i < integers.length; i++) {
      integers[i] = original.integerAt(i);
    }
  }

  public MdBuilder distinct(boolean distinct) {
    this.distinct = distinct;
    return this;
  }

  public MdBuilder set(MdField field, boolean value) {
    return set(field, value ? 1 : 0);
  }

  /** Sets a number, in an integer field or in one that holds a number or a node. */
  public MdBuilder set(MdField field, long value) {
    FieldSpec spec = schema.get(field);
    if (spec.isOperand()) {
      return set(field, table.integer(value));
    }
    integers[spec.position()] = value;
    return this;
  }

  public MdBuilder set(MdField field, String value) {
    return set(field, table.string(value));
  }

  public MdBuilder set(MdField field, @Nullable Metadata value) {
    FieldSpec spec = schema.get(field);
    if (!spec.isOperand()) {
      throw new IllegalArgumentException(field + " of " + schema.kind() + " is a number");
    }
    operands[spec.position()] = spec.meansAbsent(value) ? null : value;
    return this;
  }

  /** Sets the operands of a {@code GenericDINode} that follow its header. */
  public MdBuilder trailingOperands(List<? extends @Nullable Metadata> trailing) {
    operands = Arrays.copyOf(operands, schema.operandCount() + trailing.size());
    for (int i = 0; i < trailing.size(); i++) {
      operands[schema.operandCount() + i] = trailing.get(i);
    }
    return this;
  }

  /** Sets the elements of a {@code DIExpression}. It keeps the array. */
  public MdBuilder elements(long[] elements) {
    integers = elements;
    return this;
  }

  /** Makes the node, and starts another of its kind with every field at its default. */
  public MdNode buildAndReset() {
    MdNode node = build();
    if (node instanceof GeneralNode) {
      operands = new Metadata[schema.operandCount()];
      integers = new long[schema.integerCount()];
    } else {
      // A location has copied its fields.
      Arrays.fill(operands, null);
    }
    schema.setDefaults(integers);
    distinct = false;
    return node;
  }

  /** Makes the node. The scope of a location must have been set to a node. */
  public MdNode build() {
    if (schema.kind() != MdKind.LOCATION) {
      return table.node(schema.kind(), distinct, operands, integers);
    }
    if (!(operands[0] instanceof MdNode scope)) {
      throw new IllegalStateException("a location needs a scope");
    }
    return table.location(
        distinct,
        (int) integers[0],
        (int) integers[1],
        scope,
        (MdNode) operands[1],
        integers[2] != 0,
        integers[3],
        (int) integers[4]);
  }
}
