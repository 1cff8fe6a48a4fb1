package dev.jspirv.ir.metadata;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that is known about one field of one kind of node. */
public final class FieldSpec {
  /** The {@link #slot} of a field that bitcode encodes in a way of its own. */
  public static final int NO_SLOT = -1;

  /** The default of a number that can be absent although 0 is one of its values. */
  public static final long ABSENT = -1;

  private static final long RATIONAL = 2;

  private final MdField field;
  private final FieldFormat format;
  private final boolean isOperand;
  private @Nullable DwarfNames names;
  private long defaultValue;
  private long max = 0xffff_ffffL;
  private boolean required;
  private boolean alwaysPrinted;
  private int since;
  private int shift;
  private int width = Long.SIZE;
  int slot = NO_SLOT;
  int position;

  FieldSpec(MdField field, FieldFormat format) {
    this.field = field;
    this.format = format;
    this.isOperand = format.isOperand();
  }

  FieldSpec namedBy(DwarfNames names) {
    this.names = names;
    return this;
  }

  FieldSpec orElse(long defaultValue) {
    this.defaultValue = defaultValue;
    return this;
  }

  FieldSpec upTo(long max) {
    this.max = max;
    return this;
  }

  FieldSpec required() {
    required = true;
    return this;
  }

  FieldSpec always() {
    alwaysPrinted = true;
    return this;
  }

  FieldSpec addedIn(int llvmVersion) {
    since = llvmVersion;
    return this;
  }

  /** Puts the field into some bits of a slot that it shares with others. */
  FieldSpec packed(int slot, int shift, int width) {
    this.slot = slot;
    this.shift = shift;
    this.width = width;
    return this;
  }

  public MdField field() {
    return field;
  }

  /** Returns the field's name in text. */
  public String keyword() {
    return field.keyword();
  }

  public FieldFormat format() {
    return format;
  }

  public boolean isOperand() {
    return isOperand;
  }

  /** Returns the field's place among the node's operands, or else among its integers. */
  public int position() {
    return position;
  }

  /** Returns the names of the values of a {@code NAMED} or {@code FLAGS} field. */
  public DwarfNames names() {
    return Objects.requireNonNull(names);
  }

  /** Returns what an integer field holds when text omits it. */
  public long defaultValue() {
    return defaultValue;
  }

  /** Returns the largest value, compared as unsigned, that an integer field can be given. */
  public long max() {
    return max;
  }

  /** Tells whether text must give the field. */
  public boolean isRequired() {
    return required;
  }

  /** Returns the first LLVM version with this field, or 0 if all that are read have it. */
  public int since() {
    return since;
  }

  /** Returns the field's place in a bitcode record, or {@link #NO_SLOT}. */
  public int slot() {
    return slot;
  }

  /** Extracts the field from its slot. */
  public long unpack(long slotValue) {
    return slotValue >>> shift & -1L >>> (Long.SIZE - width);
  }

  /** Moves a value to the field's bits of its slot. */
  public long pack(long value) {
    return value << shift;
  }

  public boolean isDefaultIn(MdNode node) {
    return isOperand() ? node.operand(position) == null : node.integerAt(position) == defaultValue;
  }

  /** Tells whether to print this field: where LLVM does, and wherever text requires it. */
  public boolean isPrintedIn(MdNode node) {
    return switch (field) {
      case LANGUAGE -> !node.has(MdField.SOURCE_LANGUAGE_NAME);
      case CHECKSUM -> node.has(MdField.CHECKSUM_KIND);
      case VIRTUAL_INDEX ->
          !isDefaultIn(node) || (node.integer(MdField.SP_FLAGS) & DebugFlags.SP_VIRTUALITY) != 0;
      case PTR_AUTH_IS_ADDRESS_DISCRIMINATED,
          PTR_AUTH_ISA_POINTER,
          PTR_AUTH_AUTHENTICATES_NULL_VALUES ->
          node.has(MdField.PTR_AUTH_KEY);
      case FACTOR -> node.integer(MdField.KIND) != RATIONAL && !isDefaultIn(node);
      case NUMERATOR, DENOMINATOR -> node.integer(MdField.KIND) == RATIONAL;
      case MACRO_TYPE -> node.is(MdKind.MACRO);
      default -> alwaysPrinted || required || !isDefaultIn(node);
    };
  }

  /** Tells whether a value is kept as null, so that nodes which print alike are equal. */
  boolean meansAbsent(@Nullable Metadata value) {
    if (value instanceof MdString string) {
      // An empty source text differs from none.
      return format == FieldFormat.STRING && field != MdField.SOURCE && string.value().isEmpty();
    }
    return format == FieldFormat.SIZE
        && value instanceof MdInteger number
        && number.longValue() == 0;
  }
}
