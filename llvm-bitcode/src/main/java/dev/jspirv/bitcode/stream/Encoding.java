package dev.jspirv.bitcode.stream;

/** The fixed parts of the bitstream format, which its reader and writer share. */
final class Encoding {
  static final int END_BLOCK = 0;
  static final int ENTER_BLOCK = 1;
  static final int DEFINE_ABBREVIATION = 2;
  static final int UNABBREVIATED = 3;
  static final int FIRST_ABBREVIATION = 4;

  static final int BLOCK_INFO_BLOCK = 0;
  static final int SET_BLOCK_ID = 1;

  static final int TOP_LEVEL_ID_WIDTH = 2;
  static final int BLOCK_ID_WIDTH = 8;
  static final int ID_WIDTH_WIDTH = 4;
  static final int OPERAND_WIDTH = 6;
  static final int FIELD_COUNT_WIDTH = 5;
  static final int LITERAL_WIDTH = 8;
  static final int FIELD_KIND_WIDTH = 3;
  static final int FIELD_WIDTH_WIDTH = 5;

  static final int CHAR6_WIDTH = 6;
  static final String CHAR6 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

  private Encoding() {}
}
