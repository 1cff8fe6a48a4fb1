package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.fpga.ArgumentLists;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.FunctionParameterAttribute;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.Section;
import java.util.ArrayList;
import java.util.List;

/**
 * Pointer arguments that the runtime aligns: {@code !kernel_arg_runtime_aligned} has an {@code i1}
 * for each argument.
 *
 * <p>The specification makes this a parameter attribute. llvm-spirv writes a decoration of the same
 * number, which drivers therefore expect. That is what is written, and both are read.
 */
@SpirvExtension(
    name = RuntimeAligned.NAME,
    summary = "Pointer arguments that the runtime aligns",
    aliases = {"SPV_ALTERA_runtime_aligned"},
    whenEnabled = true)
public final class RuntimeAligned implements Extension {
  static final String NAME = "SPV_INTEL_runtime_aligned";

  private static final String KIND = "kernel_arg_runtime_aligned";

  @Override
  public void afterFunction(Function function, int id, Emitter emitter) {
    for (Argument argument : function.arguments()) {
      ConstantInt isAligned = ArgumentLists.ofPointer(argument, KIND);
      if (isAligned != null && !isAligned.isZero()) {
        emitter
            .spirv()
            .beginDecoration(emitter.idOf(argument), Decoration.RuntimeAlignedINTEL)
            .add(1)
            .intern(Section.DECORATIONS);
      }
    }
  }

  @Override
  public void readFunction(Importer in, SpirvFunction source, Function function) {
    ConstantTable constants = in.module().constants();
    List<ConstantInt> flags = new ArrayList<>();
    for (SpirvInstruction parameter : source.parameters()) {
      flags.add(constants.bool(isAligned(in.source().annotations().of(parameter.result()))));
    }
    ArgumentLists.attach(function, KIND, flags, constants.bool(false));
  }

  private static boolean isAligned(List<Annotation> decorations) {
    for (Annotation stated : decorations) {
      if (stated.decoration() == Decoration.RuntimeAlignedINTEL) {
        return stated.operandCount() == 0 || stated.operand(0) != 0;
      } else if (stated.decoration() == Decoration.FuncParamAttr
          && stated.operand(0) == FunctionParameterAttribute.RuntimeAlignedALTERA.value()) {
        return true;
      }
    }
    return false;
  }
}
