package dev.jspirv.bitcode;

/** The records of the type block. */
final class TypeCode {
  static final int COUNT = 1;
  static final int VOID = 2;
  static final int FLOAT = 3;
  static final int DOUBLE = 4;
  static final int LABEL = 5;
  static final int OPAQUE = 6;
  static final int INTEGER = 7;
  static final int TYPED_POINTER = 8;
  static final int HALF = 10;
  static final int ARRAY = 11;
  static final int VECTOR = 12;
  static final int X86_FP80 = 13;
  static final int FP128 = 14;
  static final int PPC_FP128 = 15;
  static final int METADATA = 16;
  static final int X86_MMX = 17;
  static final int LITERAL_STRUCT = 18;
  static final int NAME = 19;
  static final int IDENTIFIED_STRUCT = 20;
  static final int FUNCTION = 21;
  static final int TOKEN = 22;
  static final int BFLOAT = 23;
  static final int X86_AMX = 24;
  static final int POINTER = 25;
  static final int TARGET = 26;

  private TypeCode() {}
}
