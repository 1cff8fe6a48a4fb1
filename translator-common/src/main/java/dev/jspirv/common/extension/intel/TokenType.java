package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * LLVM's {@code token} type, which only intrinsics take and return, and its constant {@code none}.
 */
@SpirvExtension(
    name = TokenType.NAME,
    summary = "LLVM's token type",
    types = {"token"})
public final class TokenType implements Extension {
  static final String NAME = "SPV_INTEL_token_type";

  @Override
  public int emitType(Type type, Emitter emitter) {
    if (type.kind() != TypeKind.TOKEN) {
      return 0;
    }
    if (!emitter.spirv().gate().allows(NAME)) {
      String message =
          "InvalidModule: Invalid SPIR-V module: LLVM module contains token type, which doesn't have a counterpart in SPIR-V";
      emitter.translation().problems().errorSolvedBy(NAME, message, emitter.culprit());
    }
    return emitter.spirv().begin(Op.TypeTokenINTEL).intern();
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.TypeTokenINTEL, Op.ConstantNull);
  }

  @Override
  public @Nullable Type readType(Importer in, SpirvInstruction instruction) {
    return instruction.op() == Op.TypeTokenINTEL
        ? in.module().types().primitive(TypeKind.TOKEN)
        : null;
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    Type type = instruction.op() == Op.ConstantNull ? in.type(instruction.resultType()) : null;
    if (type == null || type.kind() != TypeKind.TOKEN) {
      return false;
    }
    in.define(instruction, in.module().constants().zero(type));
    return true;
  }
}
