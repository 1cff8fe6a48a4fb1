package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.generated.ImageChannelDataType;
import dev.jspirv.spirv.generated.Op;

/**
 * The RAW10 and RAW12 image channel data types. No instruction names them, so a module needs the
 * extension when it compares an image's data type with one, in an {@code icmp} or a {@code switch}.
 */
@SpirvExtension(
    name = ImageRaw10Raw12.NAME,
    summary = "The RAW10 and RAW12 image channel data types",
    symbols = {"get_image_channel_data_type", "__spirv_ImageQueryFormat"})
public final class ImageRaw10Raw12 implements Extension {
  static final String NAME = "SPV_EXT_image_raw10_raw12";

  @Override
  public boolean watches(Opcode opcode) {
    return opcode == Opcode.ICMP || opcode == Opcode.SWITCH;
  }

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    boolean needed = false;
    if (instruction.opcode() == Opcode.ICMP) {
      Value left = instruction.operand(0);
      Value right = instruction.operand(1);
      needed = isRawTest(left, right, emitter) || isRawTest(right, left, emitter);
    } else if (instruction.opcode() == Opcode.SWITCH) {
      for (int i = 2; i < instruction.operandCount(); i += 2) {
        needed |= isRawTest(instruction.operand(0), instruction.operand(i), emitter);
      }
    }
    if (needed) {
      emitter.spirv().gate().requireExtension(NAME, "a RAW10 or RAW12 channel data type");
    }
  }

  /** OpenCL C numbers the data types as SPIR-V does, plus a constant. */
  private static boolean isRawTest(Value tested, Value label, Emitter emitter) {
    if (!(label instanceof ConstantInt constant) || !(tested instanceof Instruction source)) {
      return false;
    }
    long dataType = constant.unsigned();
    if (source.opcode() == Opcode.ADD
        && source.operand(0) instanceof Instruction query
        && source.operand(1) instanceof ConstantInt offset) {
      dataType -= offset.unsigned();
      source = query;
    }
    return emitter.builtinOf(source) == Op.ImageQueryFormat
        && (dataType == ImageChannelDataType.UnsignedIntRaw10EXT.value()
            || dataType == ImageChannelDataType.UnsignedIntRaw12EXT.value());
  }
}
