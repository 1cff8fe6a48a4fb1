package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;

/** The vector compute programming model. */
@SpirvExtension(
    name = VectorCompute.NAME,
    summary = "The vector compute programming model",
    whenEnabled = true)
public final class VectorCompute implements Extension {
  static final String NAME = "SPV_INTEL_vector_compute";

  @Override
  public boolean hasVectorLength(int lanes, TranslationOptions options) {
    return options.allows(NAME);
  }

  @Override
  public boolean hasGlobal(GlobalValue global, TranslationOptions options) {
    return global instanceof GlobalVariable && options.allows(NAME);
  }
}
