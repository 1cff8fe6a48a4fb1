package dev.jspirv.ir;

/** How a global's name is resolved when modules are linked. */
public enum Linkage {
  EXTERNAL("external"),
  PRIVATE("private"),
  INTERNAL("internal"),
  AVAILABLE_EXTERNALLY("available_externally"),
  LINKONCE("linkonce"),
  LINKONCE_ODR("linkonce_odr"),
  WEAK("weak"),
  WEAK_ODR("weak_odr"),
  COMMON("common"),
  APPENDING("appending"),
  EXTERN_WEAK("extern_weak");

  private final String keyword;

  Linkage(String keyword) {
    this.keyword = keyword;
  }

  /** The spelling in text; empty for a default that is not written. */
  public String keyword() {
    return keyword;
  }
}
