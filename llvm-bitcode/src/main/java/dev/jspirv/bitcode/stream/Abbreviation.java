package dev.jspirv.bitcode.stream;

import java.util.Arrays;

/**
 * A compact layout for records. The one description is written into the stream as the
 * abbreviation's definition and also drives the encoding of its records.
 */
public final class Abbreviation {
  static final int LITERAL = 0;
  static final int FIXED = 1;
  static final int VBR = 2;
  static final int ARRAY = 3;
  static final int CHAR6 = 4;
  static final int BLOB = 5;

  /** The one field by which a record without abbreviation has all its operands. */
  static final Abbreviation NONE =
      new Abbreviation(new int[] {VBR}, new long[] {Encoding.OPERAND_WIDTH});

  /** The kind of each field. The first field is the record's code. */
  final int[] kinds;

  /** The value of each literal field, and the width of each other. */
  final long[] data;

  /** The bits that each field cannot hold. */
  private final long[] excess;

  /** The number of fields before any array or blob. */
  final int scalarCount;

  final boolean endsWithArray;
  final boolean endsWithBlob;

  Abbreviation(int[] kinds, long[] data) {
    int count = 0;
    while (count < kinds.length && kinds[count] != ARRAY && kinds[count] != BLOB) {
      count++;
    }
    this.kinds = kinds;
    this.data = data;
    this.excess = new long[kinds.length];
    for (int i = 0; i < kinds.length; i++) {
      excess[i] = kinds[i] == FIXED ? -1L << data[i] : 0;
    }
    this.scalarCount = count;
    this.endsWithArray = count < kinds.length && kinds[count] == ARRAY;
    this.endsWithBlob = count < kinds.length && kinds[count] == BLOB;
  }

  /** Starts the layout of the records with a code. */
  public static Abbreviation of(int code) {
    return new Abbreviation(new int[] {LITERAL}, new long[] {code});
  }

  public Abbreviation fixed(int width) {
    return with(FIXED, width);
  }

  /** Adds a number of any size, in chunks of a width. */
  public Abbreviation vbr(int width) {
    return with(VBR, width);
  }

  /** Lets the next field, which must be the last, repeat for all remaining operands. */
  public Abbreviation array() {
    return with(ARRAY, 0);
  }

  public Abbreviation blob() {
    return with(BLOB, 0);
  }

  private Abbreviation with(int kind, long datum) {
    int[] moreKinds = Arrays.copyOf(kinds, kinds.length + 1);
    long[] moreData = Arrays.copyOf(data, data.length + 1);
    moreKinds[kinds.length] = kind;
    moreData[data.length] = datum;
    return new Abbreviation(moreKinds, moreData);
  }

  int code() {
    return (int) data[0];
  }

  /** Tells whether this layout can hold a record's operands. */
  boolean fits(Operands operands) {
    int scalars = scalarCount - 1;
    if (operands.size != scalars && (operands.size < scalars || !endsWithArray)) {
      return false;
    }
    long[] values = operands.values;
    long lost = 0;
    for (int i = 0; i < scalars; i++) {
      lost |= values[i] & excess[i + 1];
    }
    long excessOfElement = excess[excess.length - 1];
    for (int i = scalars; i < operands.size && excessOfElement != 0; i++) {
      lost |= values[i] & excessOfElement;
    }
    return lost == 0;
  }
}
