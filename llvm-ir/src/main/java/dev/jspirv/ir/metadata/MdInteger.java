package dev.jspirv.ir.metadata;

import java.math.BigInteger;

/**
 * A plain number in a field that could also hold a node, such as {@code count: 4}, or that has no
 * fixed width, such as an enumerator's value. It is never an operand of a tuple.
 */
public final class MdInteger extends Metadata {
  private final BigInteger value;

  MdInteger(MetadataTable table, BigInteger value) {
    super(table);
    this.value = value;
  }

  public BigInteger value() {
    return value;
  }

  /** Returns the low 64 bits. */
  public long longValue() {
    return value.longValue();
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
