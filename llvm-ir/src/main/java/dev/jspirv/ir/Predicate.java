package dev.jspirv.ir;

/** The condition of an {@code fcmp} or {@code icmp}. */
public enum Predicate {
  FALSE("false", 0),
  OEQ("oeq", 1),
  OGT("ogt", 2),
  OGE("oge", 3),
  OLT("olt", 4),
  OLE("ole", 5),
  ONE("one", 6),
  ORD("ord", 7),
  UNO("uno", 8),
  FUEQ("ueq", 9),
  FUGT("ugt", 10),
  FUGE("uge", 11),
  FULT("ult", 12),
  FULE("ule", 13),
  FUNE("une", 14),
  TRUE("true", 15),
  EQ("eq", 32),
  NE("ne", 33),
  UGT("ugt", 34),
  UGE("uge", 35),
  ULT("ult", 36),
  ULE("ule", 37),
  SGT("sgt", 38),
  SGE("sge", 39),
  SLT("slt", 40),
  SLE("sle", 41);

  private final String keyword;
  private final int code;

  Predicate(String keyword, int code) {
    this.keyword = keyword;
    this.code = code;
  }

  public String keyword() {
    return keyword;
  }

  /** The number that bitcode holds. */
  public int code() {
    return code;
  }

  public boolean isFloatingPoint() {
    return code <= TRUE.code;
  }

  public boolean isSigned() {
    return code >= SGT.code;
  }

  public boolean isEquality() {
    return this == EQ || this == NE;
  }

  /** Whether an integer predicate is true of operands that compare as {@code order} does to 0. */
  public boolean holds(int order) {
    return switch (this) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case ULT, SLT -> order < 0;
      case ULE, SLE -> order <= 0;
      case UGT, SGT -> order > 0;
      case UGE, SGE -> order >= 0;
      default -> throw new IllegalStateException(keyword());
    };
  }
}
