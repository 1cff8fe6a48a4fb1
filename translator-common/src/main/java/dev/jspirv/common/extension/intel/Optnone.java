package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.FunctionHint;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.spirv.generated.FunctionControl;
import java.util.List;

/** The older name of {@code SPV_EXT_optnone}, which a module declares if both are enabled. */
@SpirvExtension(
    name = Optnone.NAME,
    summary = "Functions that are not to be optimised, by the older name",
    whenEnabled = true)
public final class Optnone implements Extension {
  static final String NAME = "SPV_INTEL_optnone";

  @Override
  public List<FunctionHint> functionHints() {
    return List.of(new FunctionHint(AttributeKind.OPT_NONE, FunctionControl.OptNoneINTEL));
  }
}
