package dev.jspirv.common.extension.ext;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.VectorType;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.write.Gate;

/**
 * Vectors of any length, as LLVM's own. Without the extension they are legalized. The core reads
 * both {@code OpTypeVector} and {@code OpTypeVectorIdEXT}.
 *
 * <p>{@code SPV_INTEL_vector_compute} has such vectors too, and keeps them in modules written for
 * it.
 */
@SpirvExtension(
    name = LongVector.NAME,
    summary = "Vectors of any length",
    types = {SpirvExtension.ODD_VECTOR})
public final class LongVector implements Extension {
  static final String NAME = "SPV_EXT_long_vector";

  private boolean yields;

  @Override
  public boolean hasVectorLength(int lanes, TranslationOptions options) {
    return options.allows(NAME);
  }

  @Override
  public void beginModule(Emitter emitter) {
    Gate gate = emitter.spirv().gate();
    yields =
        gate.allows(Capability.VectorAnyINTEL)
            && (!gate.allows(NAME) || isVectorCompute(emitter.translation().module()));
  }

  private static boolean isVectorCompute(IrModule module) {
    for (Function function : module.functions()) {
      if (function.attributes().function().has("VCFunction")) {
        return true;
      }
    }
    for (GlobalVariable variable : module.variables()) {
      if (variable.attributes().has("VCGlobalVariable")) {
        return true;
      }
    }
    return false;
  }

  @Override
  public int emitType(Type type, Emitter emitter) {
    if (yields
        || !(type instanceof VectorType vector)
        || vector.isScalable()
        || !CoreTypes.isOddVector(type)) {
      return 0;
    }
    Gate gate = emitter.spirv().gate();
    if (!gate.allows(NAME)) {
      String detail =
          " or SPV_INTEL_vector_compute\nUnsupported vector type with "
              + vector.length()
              + " elements: "
              + type;
      emitter.translation().problems().missingExtension(NAME, detail, emitter.culprit());
    }
    gate.require(Capability.LongVectorEXT);
    if (vector.element().bits() == 0) {
      gate.require(Capability.MaskedGatherScatterINTEL);
    }
    return emitter.spirv().types().vector(emitter.type(vector.element()), vector.length());
  }
}
