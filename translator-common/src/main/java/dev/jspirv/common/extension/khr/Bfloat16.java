package dev.jspirv.common.extension.khr;

import dev.jspirv.common.extension.numeric.Matrices;
import dev.jspirv.common.extension.numeric.NumberFormat;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.ModuleBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * LLVM's {@code bfloat}, which may be moved, converted, multiplied by {@code OpDot} and held in
 * cooperative matrices. Other arithmetic is {@code SPV_INTEL_bfloat16_arithmetic}'s.
 */
@SpirvExtension(
    name = Bfloat16.NAME,
    summary = "The bfloat type",
    types = {"bfloat"})
public final class Bfloat16 implements Extension {
  static final String NAME = "SPV_KHR_bfloat16";

  @Override
  public int emitType(Type type, Emitter emitter) {
    if (Matrices.element(type).kind() != TypeKind.BFLOAT || type.isVector()) {
      return 0;
    }
    ModuleBuilder spirv = emitter.spirv();
    if (!spirv.gate().allows(NAME)) {
      emitter
          .translation()
          .problems()
          .missingExtension(
              NAME,
              "\nNOTE: LLVM module contains bfloat type, translation of which requires this extension",
              emitter.culprit());
    }
    if (type.isFloatingPoint()) {
      return NumberFormat.BF16.declare(spirv);
    }
    spirv.gate().require(Capability.BFloat16CooperativeMatrixKHR);
    return 0;
  }

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    if (instruction.type().kind() == TypeKind.BFLOAT && emitter.builtinOf(instruction) == Op.Dot) {
      emitter.spirv().gate().require(Capability.BFloat16DotProductKHR);
    }
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.TypeFloat);
  }

  @Override
  public @Nullable Type readType(Importer in, SpirvInstruction type) {
    return NumberFormat.of(type, false) == NumberFormat.BF16
        ? NumberFormat.BF16.carrier(in.module().types())
        : null;
  }
}
