package dev.jspirv.bitcode;

/** The records of metadata blocks. Those of debug information are in {@code MdKind}. */
final class MetadataCode {
  static final int VALUE = 2;
  static final int TUPLE = 3;
  static final int NAME = 4;
  static final int DISTINCT_TUPLE = 5;
  static final int KIND = 6;
  static final int NAMED_NODES = 10;
  static final int ATTACHMENT = 11;
  static final int STRINGS = 35;
  static final int GLOBAL_ATTACHMENT = 36;
  static final int INDEX_OFFSET = 38;
  static final int INDEX = 39;
  static final int ARG_LIST = 46;

  /** The width of the chunks in which a record of strings has their lengths. */
  static final int STRING_LENGTH_WIDTH = 6;

  private MetadataCode() {}
}
