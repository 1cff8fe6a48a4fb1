package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;

/**
 * A fused multiply-add as a core instruction. With the extension, {@code llvm.fma} and OpenCL's
 * {@code fma} become {@code OpFmaKHR}, which is read as {@code llvm.fma}.
 */
@SpirvExtension(
    name = Fma.NAME,
    summary = "Correctly rounded fused multiply-add",
    symbols = {"llvm.fma.", "fma", "__spirv_ocl_fma"})
public final class Fma implements Extension {
  static final String NAME = "SPV_KHR_fma";

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    boolean fuses =
        emitter.intrinsicOf(instruction) == Intrinsic.FMA
            || emitter.builtinOf(instruction) == OpenClStd.fma;
    if (!fuses
        || instruction.type().scalar().kind() == TypeKind.BFLOAT
        || !emitter.spirv().gate().allows(NAME)) {
      return false;
    }
    emitter.emitCall(Op.FmaKHR, (Call) instruction);
    return true;
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.FmaKHR);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    Type type = in.type(instruction.resultType());
    Value[] operands = new Value[3];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = in.value(instruction.operand(i));
      if (!type.scalar().isFloatingPoint() || !operands[i].type().equals(type)) {
        throw instruction.error("must have operands of its result type, a floating-point one");
      }
    }
    in.define(instruction, Intrinsic.FMA.call(in.builder(), operands));
    return true;
  }
}
