package dev.jspirv.ir;

/** The ordering of a memory access, in the order of the bitcode codes. */
public enum AtomicOrdering {
  NOT_ATOMIC(""),
  UNORDERED("unordered"),
  MONOTONIC("monotonic"),
  ACQUIRE("acquire"),
  RELEASE("release"),
  ACQ_REL("acq_rel"),
  SEQ_CST("seq_cst");

  private final String keyword;

  AtomicOrdering(String keyword) {
    this.keyword = keyword;
  }

  /** The spelling in text; empty for a default that is not written. */
  public String keyword() {
    return keyword;
  }
}
