package dev.jspirv.bitcode;

/** The records of a constants block. */
final class ConstantCode {
  static final int SET_TYPE = 1;
  static final int ZERO = 2;
  static final int UNDEF = 3;
  static final int INTEGER = 4;
  static final int WIDE_INTEGER = 5;
  static final int FLOAT = 6;
  static final int AGGREGATE = 7;
  static final int STRING = 8;
  static final int C_STRING = 9;
  static final int BINARY = 10;
  static final int CAST = 11;
  static final int OLD_GEP = 12;
  static final int SELECT = 13;
  static final int EXTRACT_ELEMENT = 14;
  static final int INSERT_ELEMENT = 15;
  static final int SHUFFLE = 16;
  static final int COMPARE = 17;
  static final int RESIZING_SHUFFLE = 19;
  static final int OLD_IN_BOUNDS_GEP = 20;
  static final int BLOCK_ADDRESS = 21;
  static final int DATA = 22;
  static final int OLDER_INLINE_ASM = 23;
  static final int OLD_IN_RANGE_GEP = 24;
  static final int UNARY = 25;
  static final int POISON = 26;
  static final int DSO_LOCAL_EQUIVALENT = 27;
  static final int OLD_INLINE_ASM = 28;
  static final int NO_CFI = 29;
  static final int INLINE_ASM = 30;
  static final int IN_RANGE_GEP = 31;
  static final int GEP = 32;
  static final int PTRAUTH = 33;
  static final int PTRAUTH_WITH_DEACTIVATION = 34;

  /** How many of the lowest bits of an {@code x86_fp80} are in its second operand. */
  static final int FP80_LOW_BITS = 16;

  private ConstantCode() {}
}
