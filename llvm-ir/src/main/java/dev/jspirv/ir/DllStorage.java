package dev.jspirv.ir;

/** Whether a global crosses a DLL's boundary, in the order of the bitcode codes. */
public enum DllStorage {
  DEFAULT(""),
  IMPORT("dllimport"),
  EXPORT("dllexport");

  private final String keyword;

  DllStorage(String keyword) {
    this.keyword = keyword;
  }

  /** The spelling in text; empty for a default that is not written. */
  public String keyword() {
    return keyword;
  }
}
