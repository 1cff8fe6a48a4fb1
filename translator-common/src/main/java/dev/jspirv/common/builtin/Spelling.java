package dev.jspirv.common.builtin;

import static dev.jspirv.common.mangle.Flavor.BLOCK;
import static dev.jspirv.common.mangle.Flavor.CONST;
import static dev.jspirv.common.mangle.Flavor.NDRANGE;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import org.jspecify.annotations.Nullable;

/**
 * What the SPIR-V friendly declaration of an instruction says beyond the instruction's name and the
 * types of its operands. SPIR-V integers have no sign, so all this is convention.
 */
public final class Spelling {
  /** Whether the name tells the result type, where the operands do not determine it. */
  public enum Postfix {
    NONE,
    RESULT,
    UNSIGNED_RESULT
  }

  private final Postfix postfix;
  private final Flavor[] flavors;
  private final boolean convergent;

  private final @Nullable Type namedResult;

  private Spelling(
      Postfix postfix, Flavor[] flavors, boolean convergent, @Nullable Type namedResult) {
    this.namedResult = namedResult;
    this.postfix = postfix;
    this.flavors = flavors;
    this.convergent = convergent;
  }

  /** A spelling with no postfix. The last flavor covers all operands that follow. */
  public static Spelling of(Flavor... flavors) {
    return new Spelling(Postfix.NONE, flavors, false, null);
  }

  public Spelling withResult() {
    return new Spelling(Postfix.RESULT, flavors, convergent, null);
  }

  /** This spelling for a function that returns a handle as a bare pointer. */
  public Spelling withResult(Type handle) {
    return new Spelling(Postfix.RESULT, flavors, convergent, handle);
  }

  public Spelling withUnsignedResult() {
    return new Spelling(Postfix.UNSIGNED_RESULT, flavors, convergent, null);
  }

  /** This spelling for an instruction that several work-items must reach together. */
  public Spelling convergent() {
    return new Spelling(postfix, flavors, true, namedResult);
  }

  Postfix postfix() {
    return postfix;
  }

  /** The type that the postfix names, for a function that returns {@code declared}. */
  Type namedResult(Type declared) {
    return namedResult != null ? namedResult : declared;
  }

  Flavor flavor(int operand) {
    return Flavor.at(flavors, operand);
  }

  boolean isConvergent() {
    return convergent;
  }

  /** The spelling of an instruction that no extension spells in its own way. */
  static Spelling standard(Op op, boolean unsignedTexels) {
    return switch (op) {
      case ConvertFToS, ConvertSToF, SConvert, FConvert, ConvertPtrToU -> of().withResult();
      case ImageQuerySize, ImageQuerySizeLod -> of().withResult();
      case ConvertFToU, SatConvertSToU -> of().withUnsignedResult();
      case ConvertUToF, SatConvertUToS -> of(UNSIGNED).withResult();
      case UConvert -> of(UNSIGNED).withUnsignedResult();
      case ImageRead, ImageSampleExplicitLod ->
          unsignedTexels ? of().withUnsignedResult() : of().withResult();
      case ImageWrite -> of(PLAIN, PLAIN, unsignedTexels ? UNSIGNED : PLAIN, PLAIN);
      case AtomicUMin, AtomicUMax -> of(UNSIGNED, PLAIN, PLAIN, UNSIGNED);
      case GenericPtrMemSemantics -> of(CONST);
      case GroupAsyncCopy -> of(PLAIN, PLAIN, PLAIN, UNSIGNED);
      case EnqueueMarker -> of(UNSIGNED);
      case EnqueueKernel -> of(PLAIN, PLAIN, NDRANGE, PLAIN, PLAIN, PLAIN, BLOCK, PLAIN);
      case GetKernelWorkGroupSize, GetKernelPreferredWorkGroupSizeMultiple -> of(BLOCK, PLAIN);
      case GetKernelNDrangeSubGroupCount, GetKernelNDrangeMaxSubGroupSize ->
          of(NDRANGE, BLOCK, PLAIN);
      default -> isCollective(op) ? collective(op).convergent() : of();
    };
  }

  private static boolean isCollective(Op op) {
    String name = op.name();
    boolean movesData = op == Op.GroupWaitEvents || name.contains("Pipe");
    return name.startsWith("ControlBarrier") || (name.startsWith("Group") && !movesData);
  }

  /** Lane numbers, ballots and cluster sizes are unsigned. */
  private static Spelling collective(Op op) {
    return switch (op) {
      case GroupNonUniformInverseBallot,
          GroupNonUniformBallotBitExtract,
          GroupNonUniformBallotFindLSB,
          GroupNonUniformBallotFindMSB ->
          of(PLAIN, UNSIGNED);
      case GroupBroadcast,
          GroupUMin,
          GroupUMax,
          GroupNonUniformBroadcast,
          GroupNonUniformBallotBitCount,
          GroupNonUniformShuffle,
          GroupNonUniformShuffleXor,
          GroupNonUniformShuffleUp,
          GroupNonUniformShuffleDown,
          GroupNonUniformUMin,
          GroupNonUniformUMax ->
          of(PLAIN, PLAIN, UNSIGNED);
      default -> of(PLAIN, PLAIN, PLAIN, UNSIGNED);
    };
  }

  static Spelling standard(OpenClStd instruction) {
    String name = instruction.name();
    if (name.startsWith("vload")) {
      return of(UNSIGNED, CONST, PLAIN).withResult();
    } else if (name.startsWith("vstore")) {
      return of(PLAIN, UNSIGNED, PLAIN);
    }
    return switch (instruction) {
      case nan -> of(UNSIGNED);
      case shuffle, s_upsample -> of(PLAIN, UNSIGNED);
      case shuffle2 -> of(PLAIN, PLAIN, UNSIGNED);
      case prefetch -> of(CONST, UNSIGNED);
      default -> name.startsWith("u_") ? of(UNSIGNED) : of();
    };
  }

  /**
   * Whether llvm-spirv declares the instruction {@code memory(none)}, as its users' tests expect.
   */
  static boolean isPure(OpenClStd instruction) {
    String name = instruction.name();
    if (name.startsWith("s_") || name.startsWith("u_") || name.startsWith("v")) {
      return false;
    }
    return switch (instruction) {
      case fract, frexp, lgamma_r, modf, remquo, sincos, printf, prefetch -> false;
      case hypot, ctz, fclamp, fmax_common, fmin_common -> false;
      default -> true;
    };
  }
}
