package dev.jspirv.ir.metadata;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of one kind of node. It drives the parser, the printer and bitcode both ways. */
@SuppressWarnings("EnumOrdinal") // Fields are found by ordinal, on every access to a node.
public final class MdSchema {
  private static final int FIELD_COUNT = MdField.values().length;

  private final MdKind kind;
  private final FieldSpec[] fields;
  private final @Nullable FieldSpec[] byField = new FieldSpec[FIELD_COUNT];
  private final long[] defaultIntegers;
  private int operandCount;
  private long stringOperands;

  /** Declares the fields in print order. The integers take their positions in that order too. */
  MdSchema(MdKind kind, FieldSpec... fields) {
    this.kind = kind;
    this.fields = fields;
    long[] defaults = new long[fields.length];
    int integerCount = 0;
    for (FieldSpec spec : fields) {
      byField[spec.field().ordinal()] = spec;
      if (spec.isOperand()) {
        spec.position = operandCount++;
      } else {
        defaults[integerCount] = spec.defaultValue();
        spec.position = integerCount++;
      }
    }
    this.defaultIntegers = Arrays.copyOf(defaults, integerCount);
    findStrings();
  }

  private void findStrings() {
    stringOperands = 0;
    for (FieldSpec spec : fields) {
      stringOperands |= spec.format() == FieldFormat.STRING ? 1L << spec.position : 0;
    }
  }

  /** Declares the operands that come first in LLVM's order, if that is not the print order. */
  MdSchema operands(MdField... first) {
    List<MdField> leading = List.of(first);
    int next = first.length;
    for (FieldSpec spec : fields) {
      if (spec.isOperand()) {
        int position = leading.indexOf(spec.field());
        spec.position = position < 0 ? next++ : position;
      }
    }
    findStrings();
    return this;
  }

  /** Declares the slots of the bitcode record after its header. Null skips a slot. */
  MdSchema slots(@Nullable MdField... slots) {
    for (int i = 0; i < slots.length; i++) {
      MdField field = slots[i];
      if (field != null) {
        get(field).slot = i + 1;
      }
    }
    return this;
  }

  public MdKind kind() {
    return kind;
  }

  public int fieldCount() {
    return fields.length;
  }

  /** Returns a field by its place in print order. */
  public FieldSpec field(int index) {
    return fields[index];
  }

  /** Returns a bit for the position of each operand that can only be a string. */
  long stringOperands() {
    return stringOperands;
  }

  public @Nullable FieldSpec find(MdField field) {
    return byField[field.ordinal()];
  }

  /** Returns the field that text names so, or null. */
  public @Nullable FieldSpec find(String keyword) {
    for (FieldSpec spec : fields) {
      if (spec.keyword().equals(keyword)) {
        return spec;
      }
    }
    return null;
  }

  /** Returns a field that this kind is known to have. */
  public FieldSpec get(MdField field) {
    FieldSpec spec = find(field);
    if (spec == null) {
      throw new IllegalArgumentException(kind + " has no field " + field);
    }
    return spec;
  }

  /** Returns the number of operand fields. Only a {@code GenericDINode} has more operands. */
  public int operandCount() {
    return operandCount;
  }

  int integerCount() {
    return defaultIntegers.length;
  }

  void setDefaults(long[] integers) {
    System.arraycopy(defaultIntegers, 0, integers, 0, defaultIntegers.length);
  }
}
