package dev.jspirv.ir;

/** The marker before {@code call}. */
public enum TailCall {
  NONE(""),
  TAIL("tail"),
  MUST_TAIL("musttail"),
  NO_TAIL("notail");

  private final String keyword;

  TailCall(String keyword) {
    this.keyword = keyword;
  }

  /** The spelling in text; empty for a default that is not written. */
  public String keyword() {
    return keyword;
  }
}
