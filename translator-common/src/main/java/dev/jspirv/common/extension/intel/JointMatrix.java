package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Matrices;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.CooperativeMatrixLayout;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.Gate;

/**
 * Intel's additions to cooperative matrices, all {@code __spirv_*} calls: loads and stores that
 * check bounds or take offsets, prefetching, functions applied to each component, the packed
 * layout, and conversions of whole matrices to bfloat16 and TF32.
 *
 * <p>The extension's earlier type of its own is {@code target("spirv.JointMatrixINTEL", ...)}.
 */
@SpirvExtension(
    name = JointMatrix.NAME,
    summary = "Joint matrices, and further operations on cooperative matrices",
    types = {Matrices.TYPE, "spirv.JointMatrixINTEL"},
    symbols = {"__spirv_CooperativeMatrixPrefetchINTEL"})
public final class JointMatrix implements Extension {
  static final String NAME = "SPV_INTEL_joint_matrix";

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(
        Spelling.of().withResult().convergent(),
        Op.CooperativeMatrixLoadCheckedINTEL,
        Op.CooperativeMatrixLoadOffsetINTEL,
        Op.JointMatrixLoadINTEL);
    table.spell(
        Spelling.of().convergent(),
        Op.CooperativeMatrixStoreCheckedINTEL,
        Op.CooperativeMatrixStoreOffsetINTEL,
        Op.CooperativeMatrixConstructCheckedINTEL,
        Op.JointMatrixStoreINTEL,
        Op.JointMatrixMadINTEL,
        Op.JointMatrixSUMadINTEL,
        Op.JointMatrixUSMadINTEL,
        Op.JointMatrixUUMadINTEL);
    return table;
  }

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    if (!(instruction instanceof Call call && emitter.builtinOf(call) instanceof Op op)) {
      return;
    }
    switch (op) {
      case ConvertFToBF16INTEL, ConvertBF16ToFINTEL ->
          convert(op, Capability.CooperativeMatrixBFloat16ComponentTypeINTEL, call, emitter);
      case RoundFToTF32INTEL ->
          convert(op, Capability.CooperativeMatrixTF32ComponentTypeINTEL, call, emitter);
      case CooperativeMatrixLoadKHR -> noteLayout(call, 1, emitter);
      case CooperativeMatrixStoreKHR -> noteLayout(call, 2, emitter);
      case CooperativeMatrixLoadCheckedINTEL, CooperativeMatrixLoadOffsetINTEL ->
          noteLayout(call, 3, emitter);
      case CooperativeMatrixStoreCheckedINTEL,
          CooperativeMatrixStoreOffsetINTEL,
          CooperativeMatrixPrefetchINTEL ->
          noteLayout(call, 4, emitter);
      default -> {}
    }
  }

  private static void convert(Op op, Capability capability, Call call, Emitter emitter) {
    if (Matrices.component(call.type()) == null) {
      return;
    }
    Gate gate = emitter.spirv().gate();
    if (gate.allows(NAME)) {
      gate.require(capability);
    } else {
      String fault = "Can be used with cooperative matrices only when " + NAME + " is enabled";
      emitter
          .translation()
          .problems()
          .errorSolvedBy(NAME, CheckedInstructions.message(op, fault), call);
    }
  }

  /** A layout is an id, so the gate cannot see it. Without the extension it passes as a number. */
  private static void noteLayout(Call call, int position, Emitter emitter) {
    Gate gate = emitter.spirv().gate();
    if (position < call.argumentCount()
        && call.argument(position) instanceof ConstantInt layout
        && layout.intValue() == CooperativeMatrixLayout.PackedINTEL.value()
        && gate.allows(NAME)) {
      gate.require(CooperativeMatrixLayout.PackedINTEL);
    }
  }
}
