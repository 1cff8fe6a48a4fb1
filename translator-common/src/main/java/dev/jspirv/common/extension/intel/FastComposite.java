package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.khr.FloatControls;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.Section;

/**
 * Kernels that the vector compiler links into one, as the attribute {@code "VCFCEntry"}. The
 * functions that they call are {@code "VCCallable"}, which belongs to {@link VectorCompute}.
 */
@SpirvExtension(
    name = FastComposite.NAME,
    summary = "Kernels that are entries of fast composites",
    attributes = {FastComposite.KEY})
public final class FastComposite implements Extension {
  static final String NAME = "SPV_INTEL_fast_composite";
  static final String KEY = "VCFCEntry";

  private static final ExecutionMode MODE = ExecutionMode.FastCompositeKernelINTEL;

  @Override
  public void afterEntryPoint(Function kernel, int id, Emitter emitter) {
    if (kernel.attributes().function().has(KEY)
        && !FloatControls.leavesOut(MODE, NAME, kernel, emitter)) {
      emitter.spirv().begin(Op.ExecutionMode).add(id).add(MODE).intern(Section.EXECUTION_MODES);
    }
  }

  @Override
  public boolean readExecutionMode(Importer in, SpirvInstruction mode, Function kernel) {
    if (mode.operand(1) != MODE.value()) {
      return false;
    }
    NumberAttributes.add(kernel, KEY, "");
    return true;
  }
}
