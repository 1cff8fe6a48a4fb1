package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.LoopControls;
import dev.jspirv.spirv.generated.LoopControl;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.MaskBit;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;
import java.util.Objects;

/**
 * Loop hints without a merge instruction. A loop that has no exit has no merge block, so its {@code
 * !llvm.loop} can be written only with this. A loop that is left only from its middle uses it too.
 */
@SpirvExtension(
    name = UnstructuredLoopControls.NAME,
    summary = "Loop hints without a merge instruction",
    whenEnabled = true)
public final class UnstructuredLoopControls implements Extension {
  static final String NAME = "SPV_INTEL_unstructured_loop_controls";

  @Override
  public boolean emitUnstructuredLoop(LoopControls controls, Emitter emitter) {
    // The grammar calls all the operands literals, which hides the bits from the gate.
    for (int rest = controls.mask(); rest != 0; rest &= rest - 1) {
      MaskBit bit = LoopControl.TABLE.byValue(Integer.lowestOneBit(rest));
      emitter.spirv().gate().require(Objects.requireNonNull(bit));
    }
    emitter.spirv().begin(Op.LoopControlINTEL).add(controls.toWords()).emit(emitter.block());
    return true;
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.LoopControlINTEL);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    in.hintLoop(instruction, 0);
    return true;
  }
}
