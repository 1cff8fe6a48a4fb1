package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.InstructionBuilder;
import java.util.List;

/**
 * Vectors of pointers, with {@code llvm.masked.gather} and {@code llvm.masked.scatter}. Without the
 * extension, legalization takes both apart.
 */
@SpirvExtension(
    name = MaskedGatherScatter.NAME,
    summary = "Vectors of pointers, with masked gathers and scatters",
    types = {SpirvExtension.POINTER_VECTOR})
public final class MaskedGatherScatter implements Extension {
  static final String NAME = "SPV_INTEL_masked_gather_scatter";

  @Override
  public boolean hasPointerVectors(TranslationOptions options) {
    return options.allows(NAME);
  }

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    if (!(options.allows(NAME)
        && instruction instanceof Call call
        && call.callee() instanceof Function callee)) {
      return false;
    }
    Intrinsic intrinsic = Intrinsic.of(callee);
    if (intrinsic != Intrinsic.MASKED_GATHER && intrinsic != Intrinsic.MASKED_SCATTER) {
      return false;
    }
    Type data = intrinsic == Intrinsic.MASKED_GATHER ? call.type() : call.argument(0).type();
    return data.scalar().bits() > 1
        && !CoreTypes.isOddInteger(data.scalar())
        && !CoreTypes.isOddVector(data);
  }

  @Override
  public int emitType(Type type, Emitter emitter) {
    if (type.isVector()
        && (type.scalar().isPointer() || type.scalar() instanceof TypedPointerType)) {
      if (!emitter.spirv().gate().allows(NAME)) {
        emitter
            .translation()
            .problems()
            .missingExtension(
                NAME,
                "\nNOTE: LLVM module contains vector of pointers, translation of which requires this extension",
                emitter.culprit());
      }
      emitter.spirv().gate().require(Capability.MaskedGatherScatterINTEL);
    }
    return 0;
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    Intrinsic intrinsic = emitter.intrinsicOf(instruction);
    if (intrinsic == Intrinsic.MASKED_GATHER) {
      Call call = (Call) instruction;
      InstructionBuilder gather = emitter.begin(Op.MaskedGatherINTEL, call);
      addLanes(gather, call, 0, emitter.typeOf(call), emitter);
      emitter.finish(gather.add(emitter.value(call.argument(2), emitter.typeOf(call))), call);
    } else if (intrinsic == Intrinsic.MASKED_SCATTER) {
      Call call = (Call) instruction;
      InstructionBuilder scatter =
          emitter.begin(Op.MaskedScatterINTEL, call).add(emitter.value(call.argument(0)));
      addLanes(scatter, call, 1, emitter.typeOf(call.argument(0)), emitter);
      emitter.finish(scatter, call);
    }
    return intrinsic == Intrinsic.MASKED_GATHER || intrinsic == Intrinsic.MASKED_SCATTER;
  }

  /** Adds the pointers, their alignment and the mask that follows them. */
  private static void addLanes(
      InstructionBuilder access, Call call, int pointers, Type data, Emitter emitter) {
    long alignment = call.attributes().parameter(pointers).integer(AttributeKind.ALIGN, 1);
    access
        .add(emitter.pointerTo(data.scalar(), call.argument(pointers)))
        .add((int) Math.min(alignment, 1L << 31))
        .add(emitter.value(call.argument(pointers + 1)));
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.MaskedGatherINTEL, Op.MaskedScatterINTEL);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    boolean gathers = instruction.op() == Op.MaskedGatherINTEL;
    int at = gathers ? 0 : 1;
    Value pointers = in.value(instruction.operand(at));
    long alignment = Integer.toUnsignedLong(instruction.operand(at + 1));
    Value mask = in.value(instruction.operand(at + 2));
    Value data = gathers ? fill(in, instruction) : in.value(instruction.operand(0));
    if (!fit(data.type(), pointers.type(), mask.type()) || Long.bitCount(alignment) > 1) {
      throw instruction.error(
          "needs vectors of values, pointers and booleans of one length, and an alignment that is a power of two");
    }
    Intrinsic intrinsic = gathers ? Intrinsic.MASKED_GATHER : Intrinsic.MASKED_SCATTER;
    Function callee = intrinsic.declare(in.module(), data.type(), pointers.type());
    Call call =
        gathers
            ? in.builder().call(callee, pointers, mask, data)
            : in.builder().call(callee, data, pointers, mask);
    if (alignment != 0) {
      Attribute aligned = Attribute.of(AttributeKind.ALIGN, alignment);
      call.setAttributes(call.attributes().withParameter(at, AttributeSet.of(List.of(aligned))));
    }
    if (gathers) {
      in.define(instruction, call);
    }
    return true;
  }

  private static boolean fit(Type data, Type pointers, Type mask) {
    return data.isVector()
        && pointers.isVector()
        && mask.isVector()
        && pointers.scalar().isPointer()
        && mask.scalar().isInteger(1)
        && pointers.memberCount() == data.memberCount()
        && mask.memberCount() == data.memberCount();
  }

  /** What the lanes that are off yield. llvm-spirv gives a vector, and other producers a scalar. */
  private static Value fill(Importer in, SpirvInstruction gather) {
    Value fill = in.value(gather.operand(3));
    Type type = in.type(gather.resultType());
    if (!type.isVector() || !fill.type().equals(type.scalar())) {
      return fill;
    }
    ConstantTable constants = in.module().constants();
    Value first = in.builder().insertElement(constants.poison(type), fill, constants.i32(0));
    return in.builder().shuffle(first, constants.poison(type), new int[(int) type.memberCount()]);
  }
}
