package dev.jspirv.common.mapping;

import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Instruction;
import dev.jspirv.spirv.generated.FPFastMathMode;

/** Pairs LLVM's fast-math {@link Flags} with the bits of {@link FPFastMathMode}. */
public final class FastMath {
  /** The bits that core SPIR-V has. The others need a capability. */
  public static final int CORE_BITS = 0xFFFF;

  private static final int[][] BITS = {
    {Flags.NO_NANS, FPFastMathMode.NotNaN},
    {Flags.NO_INFS, FPFastMathMode.NotInf},
    {Flags.NO_SIGNED_ZEROS, FPFastMathMode.NSZ},
    {Flags.ALLOW_RECIPROCAL, FPFastMathMode.AllowRecip},
    {Flags.ALLOW_CONTRACT, FPFastMathMode.AllowContract},
    {Flags.ALLOW_REASSOCIATION, FPFastMathMode.AllowReassoc},
  };

  private FastMath() {}

  public static int mode(int flags) {
    return (flags & Flags.FAST) == Flags.FAST ? FPFastMathMode.Fast : translate(flags, 0);
  }

  public static int flags(int mode) {
    return (mode & FPFastMathMode.Fast) != 0 ? Flags.FAST : translate(mode, 1);
  }

  /** Whether LLVM allows fast-math flags on an instruction. */
  public static boolean appliesTo(Instruction instruction) {
    return switch (instruction.opcode()) {
      case FNEG, FADD, FSUB, FMUL, FDIV, FREM, FCMP, FP_EXT, FP_TRUNC -> true;
      case CALL, PHI, SELECT -> instruction.type().scalar().isFloatingPoint();
      default -> false;
    };
  }

  private static int translate(int bits, int column) {
    int result = 0;
    for (int[] row : BITS) {
      result |= (bits & row[column]) != 0 ? row[1 - column] : 0;
    }
    return result;
  }
}
