package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Linkage;
import dev.jspirv.spirv.generated.Decoration;

/** Function pointers and indirect calls. The core translates both, since they affect all types. */
@SpirvExtension(
    name = FunctionPointers.NAME,
    summary = "Function pointers and indirect calls",
    whenEnabled = true)
public final class FunctionPointers implements Extension {
  static final String NAME = "SPV_INTEL_function_pointers";

  /**
   * An alias that no other module sees can be a named pointer to its function, and a list of
   * constructors an array of such pointers.
   */
  @Override
  public boolean hasGlobal(GlobalValue global, TranslationOptions options) {
    return global instanceof GlobalAlias alias
        ? alias.hasLocalLinkage() && alias.target() instanceof Function
        : global.linkage() == Linkage.APPENDING;
  }

  @Override
  public void afterFunction(Function function, int id, Emitter emitter) {
    if (function.attributes().function().has("referenced-indirectly")) {
      emitter.spirv().decorate(id, Decoration.ReferencedIndirectlyINTEL);
    }
  }
}
