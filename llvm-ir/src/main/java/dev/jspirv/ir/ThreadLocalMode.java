package dev.jspirv.ir;

/** How a global is local to a thread, in the order of the bitcode codes. */
public enum ThreadLocalMode {
  NONE(""),
  GENERAL_DYNAMIC("thread_local"),
  LOCAL_DYNAMIC("thread_local(localdynamic)"),
  INITIAL_EXEC("thread_local(initialexec)"),
  LOCAL_EXEC("thread_local(localexec)");

  private final String keyword;

  ThreadLocalMode(String keyword) {
    this.keyword = keyword;
  }

  /** The spelling in text; empty for a default that is not written. */
  public String keyword() {
    return keyword;
  }
}
