package dev.jspirv.ir;

/**
 * An instruction's operation. Operands are in the order in which text writes them, unless a
 * constant or the instruction's class says otherwise.
 */
public enum Opcode {
  RET("ret", Group.TERMINATOR),
  /** The destination; or the condition, the block if true and the block if false. */
  BR("br", Group.TERMINATOR),
  /** The selector and the default block, then a value and a block for each case. */
  SWITCH("switch", Group.TERMINATOR),
  INDIRECT_BR("indirectbr", Group.TERMINATOR),
  INVOKE("invoke", Group.TERMINATOR),
  CALL_BR("callbr", Group.TERMINATOR),
  RESUME("resume", Group.TERMINATOR),
  UNREACHABLE("unreachable", Group.TERMINATOR),
  /** The pad, then the block to unwind to unless that is the caller. */
  CLEANUP_RET("cleanupret", Group.TERMINATOR),
  CATCH_RET("catchret", Group.TERMINATOR),
  /** The parent pad and the handlers; see {@link Flags#HAS_UNWIND_DESTINATION}. */
  CATCH_SWITCH("catchswitch", Group.TERMINATOR),
  FNEG("fneg", Group.OTHER),
  ADD("add", Group.BINARY),
  FADD("fadd", Group.BINARY),
  SUB("sub", Group.BINARY),
  FSUB("fsub", Group.BINARY),
  MUL("mul", Group.BINARY),
  FMUL("fmul", Group.BINARY),
  UDIV("udiv", Group.BINARY),
  SDIV("sdiv", Group.BINARY),
  FDIV("fdiv", Group.BINARY),
  UREM("urem", Group.BINARY),
  SREM("srem", Group.BINARY),
  FREM("frem", Group.BINARY),
  SHL("shl", Group.BINARY),
  LSHR("lshr", Group.BINARY),
  ASHR("ashr", Group.BINARY),
  AND("and", Group.BINARY),
  OR("or", Group.BINARY),
  XOR("xor", Group.BINARY),
  TRUNC("trunc", Group.CAST),
  ZEXT("zext", Group.CAST),
  SEXT("sext", Group.CAST),
  FP_TO_UI("fptoui", Group.CAST),
  FP_TO_SI("fptosi", Group.CAST),
  UI_TO_FP("uitofp", Group.CAST),
  SI_TO_FP("sitofp", Group.CAST),
  FP_TRUNC("fptrunc", Group.CAST),
  FP_EXT("fpext", Group.CAST),
  PTR_TO_INT("ptrtoint", Group.CAST),
  INT_TO_PTR("inttoptr", Group.CAST),
  BITCAST("bitcast", Group.CAST),
  ADDR_SPACE_CAST("addrspacecast", Group.CAST),
  PTR_TO_ADDR("ptrtoaddr", Group.CAST),
  ALLOCA("alloca", Group.OTHER),
  LOAD("load", Group.OTHER),
  STORE("store", Group.OTHER),
  FENCE("fence", Group.OTHER),
  CMPXCHG("cmpxchg", Group.OTHER),
  ATOMIC_RMW("atomicrmw", Group.OTHER),
  GET_ELEMENT_PTR("getelementptr", Group.OTHER),
  ICMP("icmp", Group.OTHER),
  FCMP("fcmp", Group.OTHER),
  PHI("phi", Group.OTHER),
  CALL("call", Group.OTHER),
  SELECT("select", Group.OTHER),
  FREEZE("freeze", Group.OTHER),
  EXTRACT_ELEMENT("extractelement", Group.OTHER),
  INSERT_ELEMENT("insertelement", Group.OTHER),
  SHUFFLE_VECTOR("shufflevector", Group.OTHER),
  EXTRACT_VALUE("extractvalue", Group.OTHER),
  INSERT_VALUE("insertvalue", Group.OTHER),
  VA_ARG("va_arg", Group.OTHER),
  /** The clauses: an array is a filter, and anything else a catch. */
  LANDING_PAD("landingpad", Group.OTHER),
  CATCH_PAD("catchpad", Group.OTHER),
  CLEANUP_PAD("cleanuppad", Group.OTHER);

  private enum Group {
    TERMINATOR,
    BINARY,
    CAST,
    OTHER
  }

  private final String keyword;
  private final Group group;

  Opcode(String keyword, Group group) {
    this.keyword = keyword;
    this.group = group;
  }

  public String keyword() {
    return keyword;
  }

  public boolean isTerminator() {
    return group == Group.TERMINATOR;
  }

  public boolean isBinary() {
    return group == Group.BINARY;
  }

  public boolean isCast() {
    return group == Group.CAST;
  }
}
