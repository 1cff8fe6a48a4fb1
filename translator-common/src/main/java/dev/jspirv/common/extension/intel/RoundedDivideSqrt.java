package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.common.mapping.RoundingModes;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.FPRoundingMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.write.ModuleBuilder;
import java.util.List;

/**
 * A rounding mode on a division or a square root.
 *
 * <p>It is the mode of {@code llvm.experimental.constrained.fdiv} or {@code .sqrt}, or an {@code
 * FPRoundingMode} in {@code !spirv.Decorations}, which is how SPIR-V friendly IR gets it back.
 * OpenCL C cannot state it.
 */
@SpirvExtension(
    name = RoundedDivideSqrt.NAME,
    summary = "Rounding modes on division and square root",
    symbols = {"llvm.experimental.constrained.fdiv", "llvm.experimental.constrained.sqrt"},
    metadata = {RoundedDivideSqrt.DECORATIONS})
public final class RoundedDivideSqrt implements Extension {
  static final String NAME = "SPV_INTEL_rounded_divide_sqrt";
  static final String DECORATIONS = "spirv.Decorations";

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    if (!(instruction instanceof Call call) || Intrinsic.calledBy(call) != Intrinsic.CONSTRAINED) {
      return false;
    }
    String operation = Intrinsic.CONSTRAINED.operation(((Function) call.callee()).symbol());
    return options.allows(NAME)
        && (operation.equals("fdiv") || operation.equals("sqrt"))
        && call.type().scalar().kind() != TypeKind.BFLOAT
        && RoundingModes.of(call) != null;
  }

  @Override
  public boolean watches(Opcode opcode) {
    return opcode == Opcode.FDIV || opcode == Opcode.CALL;
  }

  @Override
  public void afterInstruction(Instruction instruction, int id, Emitter emitter) {
    boolean isConstrained = emitter.intrinsicOf(instruction) == Intrinsic.CONSTRAINED;
    if (!isConstrained && !statesRounding(instruction)) {
      return;
    }
    ModuleBuilder spirv = emitter.spirv();
    if (!spirv.gate().allows(NAME)
        || Shape.of(instruction.type()).kind() != Shape.Kind.FLOAT
        || !dividesOrRoots(spirv, spirv.definition(id))) {
      return;
    }
    FPRoundingMode mode = isConstrained ? RoundingModes.of((Call) instruction) : null;
    if (mode != null) {
      spirv.decorate(id, Decoration.FPRoundingMode, mode.value());
    }
    if (mode != null || !isConstrained) {
      spirv.gate().require(Capability.RoundedDivideSqrtINTEL);
    }
  }

  private static boolean statesRounding(Instruction instruction) {
    MdNode list = instruction.metadata(DECORATIONS);
    for (int i = 0; list != null && i < list.operandCount(); i++) {
      MdNode decoration = list.nodeAt(i);
      int[] words = decoration == null ? null : MetadataLiterals.integers(decoration, 0);
      if (words != null && words.length > 0 && words[0] == Decoration.FPRoundingMode.value()) {
        return true;
      }
    }
    return false;
  }

  private static boolean dividesOrRoots(ModuleBuilder spirv, int handle) {
    return handle != 0
        && (spirv.op(handle) == Op.FDiv
            || (spirv.op(handle) == Op.ExtInst
                && spirv.operand(handle, 1) == OpenClStd.sqrt.value()));
  }

  @Override
  public void readDecorations(Importer in, List<Annotation> decorations, Value value) {
    for (Annotation decoration : decorations) {
      if (decoration.decoration() == Decoration.FPRoundingMode
          && value instanceof Instruction instruction
          && instruction.metadata(DECORATIONS) == null
          && isArithmetic(in.source().at(instruction.sourceOffset()).op())) {
        in.translation()
            .problems()
            .warning(
                "OpenCL C cannot state how a division or a square root is rounded;"
                    + " --spirv-target-env=SPV-IR keeps the mode",
                value);
      }
    }
  }

  private static boolean isArithmetic(Op op) {
    return op == Op.FDiv || op == Op.ExtInst;
  }
}
