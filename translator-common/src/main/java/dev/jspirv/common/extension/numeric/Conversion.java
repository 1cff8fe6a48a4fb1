package dev.jspirv.common.extension.numeric;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import org.jspecify.annotations.Nullable;

/**
 * What a function named {@code __builtin_spirv_[Clamp](Convert|StochasticRound)AToB(EXT|INTEL)}
 * does.
 *
 * @param clamps whether a value out of range gives the nearest finite result
 */
public record Conversion(NumberFormat from, NumberFormat to, boolean clamps, boolean isStochastic) {
  /** How the name of every conversion begins. */
  public static final String PREFIX = "__builtin_spirv_";

  private static final String CLAMP = "Clamp";
  private static final String CONVERT = "Convert";
  private static final String STOCHASTIC = "StochasticRound";
  private static final String EXT = "EXT";
  private static final String INTEL = "INTEL";

  /** Decodes a declaration, or returns null if it is no conversion. */
  static @Nullable Conversion of(Function function, TranslationOptions options) {
    String name = function.isDeclaration() ? SpirvBuiltin.nameOf(function) : "";
    boolean clamps = name.startsWith(CLAMP, PREFIX.length());
    int start = PREFIX.length() + (clamps ? CLAMP.length() : 0);
    boolean isStochastic = name.startsWith(STOCHASTIC, start);
    String suffix = name.endsWith(INTEL) ? INTEL : EXT;
    int middle = name.lastIndexOf("To");
    if (!name.startsWith(PREFIX)
        || !name.endsWith(suffix)
        || middle < start
        || !(isStochastic || name.startsWith(CONVERT, start))) {
      return null;
    }
    NumberFormat from =
        NumberFormat.named(
            name.substring(start + (isStochastic ? STOCHASTIC : CONVERT).length(), middle));
    NumberFormat to =
        NumberFormat.named(name.substring(middle + 2, name.length() - suffix.length()));
    if (from == null || to == null || from == to) {
      return null;
    }
    Conversion conversion = new Conversion(from, to, clamps, isStochastic);
    if (suffix.equals(INTEL) && conversion.meansIntelEncoding(options)) {
      conversion = new Conversion(intel(from), intel(to), clamps, isStochastic);
    }
    return conversion.exists() ? conversion : null;
  }

  /** Where the suffix would be INTEL for either encoding of FP4, the options choose. */
  private boolean meansIntelEncoding(TranslationOptions options) {
    return !isIntel()
        || (!NativeTypes.allows(options, Capability.Float4EXT)
            && NativeTypes.allows(options, Capability.Float4E2M1INTEL));
  }

  private static NumberFormat intel(NumberFormat format) {
    return format == NumberFormat.E2M1 ? NumberFormat.E2M1_INTEL : format;
  }

  /** Whether SPIR-V has an instruction for it. */
  boolean exists() {
    if (!to.isInteger()) {
      return !from.isInteger() || (!isStochastic && (!clamps || clampsWithoutHelp()));
    } else if (from.isInteger()) {
      return !isSpecial() && from.isUnsigned() == to.isUnsigned();
    }
    return !isSpecial() || (clamps && !to.isUnsigned());
  }

  /** Whether it is more than a plain conversion. */
  public boolean isSpecial() {
    return clamps || isStochastic;
  }

  public boolean involves(NumberFormat format) {
    return from == format || to == format;
  }

  private boolean isIntel() {
    return isSpecial()
        || involves(NumberFormat.E2M1_INTEL)
        || involves(NumberFormat.INT4)
        || involves(NumberFormat.UINT4);
  }

  String name() {
    return PREFIX
        + (clamps ? CLAMP : "")
        + (isStochastic ? STOCHASTIC : CONVERT)
        + (from.spelling() + "To" + to.spelling())
        + (isIntel() ? INTEL : EXT);
  }

  /** FP8 clamps by a decoration. Narrower formats have no infinity, and always clamp. */
  private boolean clampsWithoutHelp() {
    return to.isFloat8() || (to.isDisguised() && to.bits() < Byte.SIZE);
  }

  Op op() {
    boolean clampingOp = clamps && !clampsWithoutHelp();
    if (isStochastic && to.isInteger()) {
      return Op.ClampStochasticRoundFToSINTEL;
    } else if (isStochastic) {
      return clampingOp ? Op.ClampStochasticRoundFToFINTEL : Op.StochasticRoundFToFINTEL;
    } else if (clampingOp) {
      return to.isInteger() ? Op.ClampConvertFToSINTEL : Op.ClampConvertFToFINTEL;
    } else if (from.isInteger() && to.isInteger()) {
      return to.isUnsigned() ? Op.UConvert : Op.SConvert;
    } else if (from.isInteger()) {
      return from.isUnsigned() ? Op.ConvertUToF : Op.ConvertSToF;
    } else if (to.isInteger()) {
      return to.isUnsigned() ? Op.ConvertFToU : Op.ConvertFToS;
    }
    return Op.FConvert;
  }
}
