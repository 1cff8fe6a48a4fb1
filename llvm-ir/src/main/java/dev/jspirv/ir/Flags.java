package dev.jspirv.ir;

/** The one-bit properties of instructions and constant expressions. */
public final class Flags {
  // The fast-math flags have the values that they have in bitcode.
  public static final int NO_NANS = 1 << 1;
  public static final int NO_INFS = 1 << 2;
  public static final int NO_SIGNED_ZEROS = 1 << 3;
  public static final int ALLOW_RECIPROCAL = 1 << 4;
  public static final int ALLOW_CONTRACT = 1 << 5;
  public static final int APPROXIMATE_FUNCTIONS = 1 << 6;
  public static final int ALLOW_REASSOCIATION = 1 << 7;

  /** Every fast-math flag, which text spells {@code fast}. */
  public static final int FAST = 0xFE;

  public static final int NO_UNSIGNED_WRAP = 1 << 8;
  public static final int NO_SIGNED_WRAP = 1 << 9;
  public static final int EXACT = 1 << 10;
  public static final int DISJOINT = 1 << 11;
  public static final int NON_NEGATIVE = 1 << 12;
  public static final int SAME_SIGN = 1 << 13;

  /** {@code inbounds}. It implies {@code nusw}, whether or not that flag is set too. */
  public static final int IN_BOUNDS = 1 << 14;

  public static final int NO_UNSIGNED_SIGNED_WRAP = 1 << 15;
  public static final int VOLATILE = 1 << 16;
  public static final int WEAK = 1 << 17;
  public static final int IN_ALLOCA = 1 << 18;
  public static final int SWIFT_ERROR = 1 << 19;

  /** A {@code landingpad} that is a cleanup. */
  public static final int CLEANUP = 1 << 20;

  /** A {@code catchswitch} whose last operand is where it unwinds to. */
  public static final int HAS_UNWIND_DESTINATION = 1 << 21;

  private Flags() {}
}
