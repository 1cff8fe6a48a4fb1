package dev.jspirv.common.extension.intel;

import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.ModuleRules;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.AddressingModel;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Images and samplers made from integer handles as wide as a pointer: {@code
 * __spirv_ConvertHandleToImageINTEL}, and the same for {@code Sampler} and {@code SampledImage}.
 */
@SpirvExtension(
    name = BindlessImages.NAME,
    summary = "Images and samplers made from integer handles",
    symbols = {"__spirv_ConvertHandleTo"})
public final class BindlessImages implements Extension, ModuleRules {
  static final String NAME = "SPV_INTEL_bindless_images";

  private static final List<Op> CONVERSIONS =
      List.of(
          Op.ConvertHandleToImageINTEL,
          Op.ConvertHandleToSamplerINTEL,
          Op.ConvertHandleToSampledImageINTEL);

  /** What each of the conversions gives. */
  private static final List<Op> RESULTS =
      List.of(Op.TypeImage, Op.TypeSampler, Op.TypeSampledImage);

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(Spelling.of(UNSIGNED), Op.ConvertHandleToSamplerINTEL);
    table.spell(
        Spelling.of(UNSIGNED).withResult(),
        Op.ConvertHandleToImageINTEL,
        Op.ConvertHandleToSampledImageINTEL);
    return table;
  }

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    if (instruction instanceof Call call
        && emitter.builtinOf(call) instanceof Op op
        && CONVERSIONS.contains(op)
        && call.argumentCount() == 1) {
      Type handle = call.argument(0).type();
      String fault =
          fault(
              op,
              emitter.typeOf(call) instanceof TargetType result
                  ? OpaqueTypes.instruction(result.name())
                  : null,
              handle.isInteger() ? handle.bits() : 0,
              emitter.translation().module().triple().contains("64"));
      if (fault != null) {
        emitter.translation().problems().error(fault, call);
      }
    }
  }

  @Override
  public void check(SpirvModule module) {
    boolean wide = false;
    for (SpirvInstruction model : module.globals(Op.MemoryModel)) {
      wide = model.operand(0) == AddressingModel.Physical64.value();
    }
    for (Op op : CONVERSIONS) {
      for (SpirvInstruction instruction : module.instructions(op)) {
        SpirvInstruction handle = module.typeOf(instruction.operand(0));
        Op result = module.definition(instruction.resultType()).op();
        String fault = fault(op, result, handle.op() == Op.TypeInt ? handle.operand(0) : 0, wide);
        if (fault != null) {
          throw SpirvException.atWord(instruction.offset(), fault);
        }
      }
    }
  }

  private static @Nullable String fault(Op op, @Nullable Op result, int handleBits, boolean wide) {
    if (handleBits != (wide ? 64 : 32)) {
      return CheckedInstructions.message(
          op,
          "Parameter value must be a 32-bit scalar in case of Physical32 addressing model or a"
              + " 64-bit scalar in case of Physical64 addressing model\nType size: "
              + handleBits
              + "\nAddressing model: "
              + (wide ? AddressingModel.Physical64 : AddressingModel.Physical32));
    }
    return result == RESULTS.get(CONVERSIONS.indexOf(op))
        ? null
        : CheckedInstructions.message(
            op, "Incorrect return type of the instruction must be image/sampler/sampled image");
  }
}
