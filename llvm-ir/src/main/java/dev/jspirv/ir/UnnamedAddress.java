package dev.jspirv.ir;

/** Where a global's address has no meaning, in the order of the bitcode codes. */
public enum UnnamedAddress {
  NONE(""),
  GLOBAL("unnamed_addr"),
  LOCAL("local_unnamed_addr");

  private final String keyword;

  UnnamedAddress(String keyword) {
    this.keyword = keyword;
  }

  /** The spelling in text; empty for a default that is not written. */
  public String keyword() {
    return keyword;
  }
}
