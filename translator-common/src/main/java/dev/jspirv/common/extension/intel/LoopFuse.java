package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.FunctionDecoration;
import dev.jspirv.spirv.generated.Decoration;
import java.util.List;

/**
 * Fusion of the loops in a function: {@code !loop_fuse} holds the depth to fuse to, and whether the
 * loops are known to be independent.
 */
@SpirvExtension(
    name = LoopFuse.NAME,
    summary = "Fusion of the loops in a function",
    aliases = {"SPV_ALTERA_loop_fuse"},
    metadata = {LoopFuse.KIND})
public final class LoopFuse implements Extension {
  static final String NAME = "SPV_INTEL_loop_fuse";
  static final String KIND = "loop_fuse";

  @Override
  public List<FunctionDecoration> functionDecorations() {
    return List.of(new FunctionDecoration(KIND, Decoration.FuseLoopsInFunctionALTERA));
  }
}
