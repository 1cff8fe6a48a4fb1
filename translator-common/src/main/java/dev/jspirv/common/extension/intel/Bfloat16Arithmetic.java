package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.write.ModuleBuilder;

/**
 * Arithmetic, comparisons and the instructions of OpenCL.std on {@code bfloat}, all spelled as they
 * are for {@code float}.
 */
@SpirvExtension(
    name = Bfloat16Arithmetic.NAME,
    summary = "Arithmetic on bfloat values",
    types = {"bfloat"})
public final class Bfloat16Arithmetic implements Extension {
  static final String NAME = "SPV_INTEL_bfloat16_arithmetic";

  /** Where in the block the current instruction's translation begins. */
  private int start;

  @Override
  public boolean watches(Opcode opcode) {
    return true;
  }

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    start = emitter.block().size();
  }

  /** One instruction of LLVM's can become several, so this looks at what was written. */
  @Override
  public void afterInstruction(Instruction instruction, int id, Emitter emitter) {
    if (!mentionsBfloat(instruction)) {
      return;
    }
    ModuleBuilder spirv = emitter.spirv();
    // A call of OpenCL.std by name is the front end's own request, and passes without the
    // extension.
    if (emitter.builtinOf(instruction) instanceof OpenClStd && !spirv.gate().allows(NAME)) {
      return;
    }
    for (int i = start; i < emitter.block().size(); i++) {
      int handle = emitter.block().handle(i);
      if (computes(spirv, handle)) {
        spirv.gate().require(Capability.BFloat16ArithmeticINTEL);
      }
    }
  }

  private static boolean mentionsBfloat(Instruction instruction) {
    return instruction.type().scalar().kind() == TypeKind.BFLOAT
        || (instruction.operandCount() > 0
            && instruction.operand(0).type().scalar().kind() == TypeKind.BFLOAT);
  }

  private static boolean computes(ModuleBuilder spirv, int handle) {
    Op op = spirv.op(handle);
    return switch (op) {
      case FNegate, FAdd, FSub, FMul, FDiv, FRem, FMod, VectorTimesScalar -> true;
      case ExtInst -> spirv.operand(handle, 0) == spirv.importSet(ExtInstSet.OPENCL_STD);
      default -> SpirvCalls.isTest(op);
    };
  }
}
