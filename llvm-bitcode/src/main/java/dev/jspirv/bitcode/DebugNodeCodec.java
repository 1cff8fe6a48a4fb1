package dev.jspirv.bitcode;

import dev.jspirv.ir.metadata.FieldSpec;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;

/** What the records of debug information hold besides the slots that the schemas describe. */
final class DebugNodeCodec {
  static final int DISTINCT = 1;

  /** Marks a compile unit's language as a {@code DW_LNAME} name. */
  static final long LANGUAGE_IS_NAME = 1L << 63;

  private DebugNodeCodec() {}

  /** Returns the bits of a record's header that say that it has today's layout. */
  static long layoutBits(MdKind kind) {
    return switch (kind) {
      case COMPOSITE_TYPE, SUBROUTINE_TYPE, LOCAL_VARIABLE -> 2;
      case SUBRANGE, ENUMERATOR, GLOBAL_VARIABLE -> 4;
      case SUBPROGRAM, EXPRESSION -> 6;
      default -> 0;
    };
  }

  /** Returns the bit of the header that says, since LLVM 21, that sizes are metadata. */
  static long sizesAreMetadataBit(MdKind kind) {
    return switch (kind) {
      case BASIC_TYPE, FIXED_POINT_TYPE, STRING_TYPE, DERIVED_TYPE, SUBRANGE_TYPE -> 2;
      case COMPOSITE_TYPE -> 4;
      default -> 0;
    };
  }

  /** Converts an integer field to what its slot holds. */
  static long encode(MdField field, long value) {
    return switch (field) {
      case DWARF_ADDRESS_SPACE -> value + 1;
      case ENUM_KIND -> value & 0xffff_ffffL;
      default -> value;
    };
  }

  static long decode(FieldSpec spec, long slot) {
    return switch (spec.field()) {
      case DWARF_ADDRESS_SPACE -> slot - 1;
      case ENUM_KIND, CORO_SUSPEND_IDX -> (int) slot == -1 ? FieldSpec.ABSENT : slot & spec.max();
      default ->
          switch (spec.format()) {
            case SIGNED -> (int) slot;
            case BOOLEAN -> slot == 0 ? 0 : 1;
            default -> slot;
          };
    };
  }
}
