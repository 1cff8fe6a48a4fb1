package dev.jspirv.ir;

/** The numbers of the calling conventions that translation tells apart. */
public final class CallingConvention {
  public static final int C = 0;
  public static final int SPIR_FUNC = 75;
  public static final int SPIR_KERNEL = 76;

  private CallingConvention() {}
}
