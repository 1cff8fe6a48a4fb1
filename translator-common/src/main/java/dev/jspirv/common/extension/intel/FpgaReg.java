package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.fpga.AnnotatedDecorations;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;

/**
 * Explicit FPGA pipeline registers: {@code llvm.annotation} or {@code llvm.ptr.annotation} with the
 * text {@code __builtin_intel_fpga_reg}. Values of other types use {@code __spirv_FPGARegINTEL}.
 */
@SpirvExtension(
    name = FpgaReg.NAME,
    summary = "Explicit FPGA pipeline registers",
    aliases = {"SPV_ALTERA_fpga_reg"},
    symbols = {"llvm.annotation", AnnotatedDecorations.OF_POINTERS})
public final class FpgaReg implements Extension {
  static final String NAME = "SPV_INTEL_fpga_reg";

  private static final String TEXT = "__builtin_intel_fpga_reg";

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    Intrinsic intrinsic = emitter.intrinsicOf(instruction);
    if ((intrinsic != Intrinsic.ANNOTATION && intrinsic != Intrinsic.PTR_ANNOTATION)
        || !emitter.spirv().gate().allows(NAME)
        || !TEXT.equals(emitter.text(instruction.operand(1)))) {
      return false;
    }
    int input = emitter.value(instruction.operand(0), emitter.typeOf(instruction));
    emitter.finish(emitter.begin(Op.FPGARegALTERA, instruction).add(input), instruction);
    return true;
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.FPGARegALTERA);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    Value input = in.value(instruction.operand(0));
    if (!input.type().isInteger() && !input.type().isPointer()) {
      return false;
    }
    in.define(instruction, in.annotate(input, TEXT));
    return true;
  }
}
