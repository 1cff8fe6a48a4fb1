package dev.jspirv.bitcode;

/** The records of the module block, and of the small blocks that have only one or two. */
final class ModuleCode {
  static final int VERSION = 1;
  static final int TRIPLE = 2;
  static final int DATA_LAYOUT = 3;
  static final int ASSEMBLY = 4;
  static final int SECTION_NAME = 5;
  static final int DEPENDENT_LIBRARY = 6;
  static final int VARIABLE = 7;
  static final int FUNCTION = 8;
  static final int GC_NAME = 11;
  static final int COMDAT = 12;
  static final int NAMES_OFFSET = 13;
  static final int ALIAS = 14;
  static final int SOURCE_FILE_NAME = 16;
  static final int HASH = 17;
  static final int IFUNC = 18;

  static final int PRODUCER = 1;
  static final int EPOCH = 2;

  static final int ATTRIBUTE_LIST = 2;
  static final int ATTRIBUTE_GROUP = 3;

  static final int VALUE_NAME = 1;
  static final int BLOCK_NAME = 2;

  static final int BUNDLE_TAG = 1;
  static final int SYNC_SCOPE = 1;
  static final int STRING_TABLE = 1;

  /** The first four bytes of a file, {@code BC C0 DE}, as a little-endian word. */
  static final int MAGIC = 0xdec04342;

  /** The format since LLVM 5: operands are relative, and names are in the string table. */
  static final int CURRENT_VERSION = 2;

  private ModuleCode() {}
}
