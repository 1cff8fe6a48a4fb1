package dev.jspirv.bitcode;

/** The records of a function block. */
final class FunctionCode {
  static final int DECLARE_BLOCKS = 1;
  static final int BINARY = 2;
  static final int CAST = 3;
  static final int EXTRACT_ELEMENT = 6;
  static final int INSERT_ELEMENT = 7;
  static final int SHUFFLE = 8;
  static final int RET = 10;
  static final int BR = 11;
  static final int SWITCH = 12;
  static final int INVOKE = 13;
  static final int UNREACHABLE = 15;
  static final int PHI = 16;
  static final int ALLOCA = 19;
  static final int LOAD = 20;
  static final int VA_ARG = 23;
  static final int EXTRACT_VALUE = 26;
  static final int INSERT_VALUE = 27;
  static final int COMPARE = 28;
  static final int SELECT = 29;
  static final int INDIRECT_BR = 31;
  static final int SAME_LOCATION = 33;
  static final int CALL = 34;
  static final int LOCATION = 35;
  static final int FENCE = 36;
  static final int OLD_ATOMIC_RMW = 38;
  static final int RESUME = 39;
  static final int ATOMIC_LOAD = 41;
  static final int GEP = 43;
  static final int STORE = 44;
  static final int ATOMIC_STORE = 45;
  static final int CMPXCHG = 46;
  static final int LANDING_PAD = 47;
  static final int CLEANUP_RET = 48;
  static final int CATCH_RET = 49;
  static final int CATCH_PAD = 50;
  static final int CLEANUP_PAD = 51;
  static final int CATCH_SWITCH = 52;
  static final int BUNDLE = 55;
  static final int UNARY = 56;
  static final int CALL_BR = 57;
  static final int FREEZE = 58;
  static final int ATOMIC_RMW = 59;
  static final int BLOCK_ADDRESS_USERS = 60;
  static final int DEBUG_VALUE = 61;
  static final int DEBUG_DECLARE = 62;
  static final int DEBUG_ASSIGN = 63;
  static final int DEBUG_PLAIN_VALUE = 64;
  static final int DEBUG_LABEL = 65;
  static final int DEBUG_DECLARE_VALUE = 66;

  // The bits of a call's second operand.
  static final int CALL_TAIL = 1;
  static final int CALL_CONVENTION_SHIFT = 1;
  static final int CALL_CONVENTION_MASK = 0x3ff;
  static final int CALL_MUST_TAIL = 1 << 14;
  static final int CALL_EXPLICIT_TYPE = 1 << 15;
  static final int CALL_NO_TAIL = 1 << 16;
  static final int CALL_HAS_FLAGS = 1 << 17;
  static final int INVOKE_EXPLICIT_TYPE = 1 << 13;

  // The bits of an alloca's fourth operand, around which its alignment is split.
  static final int ALLOCA_LOW_ALIGNMENT_BITS = 5;
  static final int ALLOCA_LOW_ALIGNMENT = 0x1f;
  static final int ALLOCA_IN_ALLOCA = 1 << 5;
  static final int ALLOCA_EXPLICIT_TYPE = 1 << 6;
  static final int ALLOCA_SWIFT_ERROR = 1 << 7;
  static final int ALLOCA_HIGH_ALIGNMENT_SHIFT = 8;

  /** Marks an operand of a bundle as metadata. */
  static final long BUNDLE_METADATA = 0x8000_0000L;

  private FunctionCode() {}
}
