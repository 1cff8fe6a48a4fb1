package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;

/**
 * Assumptions and expected values, as {@code llvm.assume} and {@code llvm.expect}. They are hints,
 * and without the extension they are left out.
 */
@SpirvExtension(
    name = ExpectAssume.NAME,
    summary = "Assumptions and expected values",
    symbols = {"llvm.assume", "llvm.expect."})
public final class ExpectAssume implements Extension {
  static final String NAME = "SPV_KHR_expect_assume";

  private boolean isEnabled;

  @Override
  public void beginModule(Emitter emitter) {
    // After "+all,-SPV_KHR_expect_assume", the hints must not return under their older name.
    isEnabled =
        emitter.spirv().gate().allows(Capability.ExpectAssumeKHR)
            && !emitter.translation().options().denies(NAME);
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    Intrinsic intrinsic = isEnabled ? emitter.intrinsicOf(instruction) : null;
    if (intrinsic != Intrinsic.ASSUME && intrinsic != Intrinsic.EXPECT) {
      return false;
    }
    emitter.emitCall(
        intrinsic == Intrinsic.ASSUME ? Op.AssumeTrueKHR : Op.ExpectKHR, (Call) instruction);
    return true;
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.AssumeTrueKHR, Op.ExpectKHR);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    Value value = in.value(instruction.operand(0));
    if (instruction.op() == Op.AssumeTrueKHR) {
      if (!value.type().isInteger(1)) {
        throw instruction.error("needs a Boolean condition");
      }
      in.builder().call(Intrinsic.ASSUME.declare(in.module()), value);
      return true;
    }
    Value expected = in.value(instruction.operand(1));
    if (!value.type().scalar().isInteger() || !expected.type().equals(value.type())) {
      throw instruction.error("needs two operands of one integer or Boolean type");
    }
    Function expect = Intrinsic.EXPECT.declare(in.module(), value.type());
    in.define(instruction, in.builder().call(expect, value, expected));
    return true;
  }
}
