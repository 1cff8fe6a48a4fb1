package dev.jspirv.common.extension.ext;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.Collections;
import java.util.List;

/**
 * Fences that stop floating-point reassociation, as {@code llvm.arithmetic.fence}. Where a fence
 * cannot be written, the operation before it gives up {@code reassoc} and {@code contract} instead.
 */
@SpirvExtension(
    name = ArithmeticFence.NAME,
    summary = "Fences that stop floating-point reassociation",
    symbols = {"llvm.arithmetic.fence."})
public final class ArithmeticFence implements Extension {
  static final String NAME = "SPV_EXT_arithmetic_fence";

  private static boolean isEnabled(TranslationOptions options) {
    return !Collections.disjoint(
        options.extensions(), Capability.ArithmeticFenceEXT.facts().extensions());
  }

  private static boolean isFence(Instruction instruction) {
    return instruction instanceof Call call
        && call.callee() instanceof Function callee
        && Intrinsic.of(callee) == Intrinsic.ARITHMETIC_FENCE;
  }

  @Override
  public void lower(Translation translation) {
    boolean isEnabled = isEnabled(translation.options());
    for (Function function : translation.module().functions()) {
      for (BasicBlock block : function) {
        for (Instruction at : block) {
          if (isFence(at)
              && (!isEnabled || CoreTypes.isOddVector(at.type()))
              && at.operand(0) instanceof Instruction fenced) {
            keepApart(fenced);
          }
        }
      }
    }
  }

  private static void keepApart(Instruction operation) {
    switch (operation.opcode()) {
      case FADD, FSUB, FMUL, FDIV, FREM, FNEG, CALL ->
          operation.setFlags(
              operation.flags() & ~(Flags.ALLOW_REASSOCIATION | Flags.ALLOW_CONTRACT));
      default -> {}
    }
  }

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    return isFence(instruction) && isEnabled(options);
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (emitter.intrinsicOf(instruction) != Intrinsic.ARITHMETIC_FENCE) {
      return false;
    }
    emitter.emitCall(Op.ArithmeticFenceEXT, (Call) instruction);
    return true;
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.ArithmeticFenceEXT);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    Value target = in.value(instruction.operand(0));
    if (!target.type().scalar().isFloatingPoint()) {
      throw instruction.error("needs a floating-point operand");
    }
    Function fence = Intrinsic.ARITHMETIC_FENCE.declare(in.module(), target.type());
    in.define(instruction, in.builder().call(fence, target));
    return true;
  }
}
