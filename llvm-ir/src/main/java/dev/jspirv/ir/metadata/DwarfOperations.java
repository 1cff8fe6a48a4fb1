package dev.jspirv.ir.metadata;

/** The operations in a {@code DIExpression}, each of which is followed by its arguments. */
public final class DwarfOperations {
  public static final int DEREF = 0x06;
  public static final int CONSTU = 0x10;
  public static final int CONSTS = 0x11;
  public static final int SWAP = 0x16;
  public static final int XDEREF = 0x18;
  public static final int PLUS_UCONST = 0x23;
  public static final int STACK_VALUE = 0x9f;
  public static final int LLVM_FRAGMENT = 0x1000;
  public static final int LLVM_CONVERT = 0x1001;
  public static final int LLVM_ARG = 0x1005;
  public static final int LLVM_EXTRACT_BITS_SEXT = 0x1006;

  private static final int BREG0 = 0x70;
  private static final int BREG31 = 0x8f;
  private static final int REGX = 0x90;
  private static final int BREGX = 0x92;
  private static final int DEREF_SIZE = 0x94;
  private static final int LLVM_TAG_OFFSET = 0x1002;
  private static final int LLVM_ENTRY_VALUE = 0x1003;
  private static final int LLVM_EXTRACT_BITS_ZEXT = 0x1007;

  private DwarfOperations() {}

  /** Tells whether an operation has an argument that can be negative. */
  public static boolean hasSignedArgument(long operation) {
    return operation == CONSTS || operation == BREGX || (operation >= BREG0 && operation <= BREG31);
  }

  /** Returns how many of the elements after an operation belong to it. */
  public static int argumentCount(long operation) {
    if (operation != (int) operation) {
      return 0;
    }
    return switch ((int) operation) {
      case LLVM_CONVERT, LLVM_FRAGMENT, LLVM_EXTRACT_BITS_SEXT, LLVM_EXTRACT_BITS_ZEXT, BREGX -> 2;
      case CONSTU, CONSTS, DEREF_SIZE, PLUS_UCONST, REGX -> 1;
      case LLVM_TAG_OFFSET, LLVM_ENTRY_VALUE, LLVM_ARG -> 1;
      default -> operation >= BREG0 && operation <= BREG31 ? 1 : 0;
    };
  }
}
