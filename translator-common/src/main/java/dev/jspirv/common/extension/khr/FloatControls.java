package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.ExecutionMode;

/**
 * Rounding, denormal and signed-zero modes of kernels, as entries of {@code !spirv.ExecutionMode}
 * with a width. They are core from SPIR-V 1.4 on. With neither that version nor the extension they
 * are left out, as llvm-spirv leaves them out, with a warning.
 */
@SpirvExtension(
    name = FloatControls.NAME,
    summary = "Rounding, denormal and signed-zero modes of kernels",
    metadata = {ExecutionModeNode.LIST})
public final class FloatControls implements Extension {
  static final String NAME = "SPV_KHR_float_controls";

  @Override
  public boolean emitExecutionMode(ExecutionModeNode node, int kernel, Emitter emitter) {
    ExecutionMode mode = ExecutionMode.byValue(node.mode());
    return mode != null
        && mode.facts().extensions().contains(NAME)
        && leavesOut(mode, NAME, node.kernel(), emitter);
  }

  /** Whether the options do not allow a mode, which is then reported. */
  public static boolean leavesOut(
      ExecutionMode mode, String extension, Function kernel, Emitter emitter) {
    boolean isAllowed = emitter.spirv().gate().allows(mode);
    if (!isAllowed) {
      emitter
          .translation()
          .problems()
          .warning(mode + " is left out: it needs --spirv-ext=+" + extension, kernel);
    }
    return !isAllowed;
  }
}
