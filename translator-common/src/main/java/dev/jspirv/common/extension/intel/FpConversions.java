package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.extension.numeric.Conversion;
import dev.jspirv.common.extension.numeric.ConversionExtension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;

/**
 * Conversions that clamp, or round stochastically.
 *
 * <p>With a small format they are spelled as in {@code
 * __builtin_spirv_ClampStochasticRoundFP16ToInt4INTEL(value, seed[, next_seed])}, and between
 * LLVM's own types as in {@code __spirv_StochasticRoundFToFINTEL_Rhalf}. The two instructions that
 * the published specification dropped, which clamp to a floating-point type, are still read.
 */
@SpirvExtension(
    name = FpConversions.NAME,
    summary = "Saturating and stochastically rounded floating-point conversions",
    symbols = {Conversion.PREFIX})
public final class FpConversions extends ConversionExtension {
  static final String NAME = "SPV_INTEL_fp_conversions";

  @Override
  protected boolean defines(Conversion conversion) {
    return conversion.isSpecial();
  }

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(
        Spelling.of().withResult(),
        Op.ClampConvertFToFINTEL,
        Op.ClampConvertFToSINTEL,
        Op.StochasticRoundFToFINTEL,
        Op.ClampStochasticRoundFToFINTEL,
        Op.ClampStochasticRoundFToSINTEL);
    return table;
  }
}
