package dev.jspirv.ir;

/** Who outside a shared object sees a global, in the order of the bitcode codes. */
public enum Visibility {
  DEFAULT(""),
  HIDDEN("hidden"),
  PROTECTED("protected");

  private final String keyword;

  Visibility(String keyword) {
    this.keyword = keyword;
  }

  /** The spelling in text; empty for a default that is not written. */
  public String keyword() {
    return keyword;
  }
}
