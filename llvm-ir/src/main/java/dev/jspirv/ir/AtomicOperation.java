package dev.jspirv.ir;

/** What an {@code atomicrmw} computes, in the order of the bitcode codes. */
public enum AtomicOperation {
  XCHG("xchg"),
  ADD("add"),
  SUB("sub"),
  AND("and"),
  NAND("nand"),
  OR("or"),
  XOR("xor"),
  MAX("max"),
  MIN("min"),
  UMAX("umax"),
  UMIN("umin"),
  FADD("fadd"),
  FSUB("fsub"),
  FMAX("fmax"),
  FMIN("fmin"),
  UINC_WRAP("uinc_wrap"),
  UDEC_WRAP("udec_wrap"),
  USUB_COND("usub_cond"),
  USUB_SAT("usub_sat"),
  FMAXIMUM("fmaximum"),
  FMINIMUM("fminimum");

  private final String keyword;

  AtomicOperation(String keyword) {
    this.keyword = keyword;
  }

  /** The spelling in text; empty for a default that is not written. */
  public String keyword() {
    return keyword;
  }
}
