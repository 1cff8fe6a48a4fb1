package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.FunctionHint;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.spirv.generated.FunctionControl;
import java.util.List;

/**
 * Functions that are not to be optimised, as LLVM's {@code optnone}. Without the extension only the
 * {@code noinline} that goes with it is kept.
 */
@SpirvExtension(
    name = Optnone.NAME,
    summary = "Functions that are not to be optimised",
    whenEnabled = true)
public final class Optnone implements Extension {
  static final String NAME = "SPV_EXT_optnone";

  @Override
  public List<FunctionHint> functionHints() {
    return List.of(new FunctionHint(AttributeKind.OPT_NONE, FunctionControl.OptNoneEXT));
  }
}
