package dev.jspirv.reader;

import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.mangle.ImageType;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;

/** Names the types of kernel arguments, as near to OpenCL C as SPIR-V allows. */
final class OpenClTypeNames {
  private OpenClTypeNames() {}

  static String of(ModuleReader in, int id, boolean unsigned) {
    SpirvInstruction type = in.source.definition(id);
    int pointers = 0;
    for (; type.op() == Op.TypePointer; type = in.source.operandDefinition(type, 1)) {
      if (++pointers > Limits.NESTING) {
        throw type.error("points to itself");
      }
    }
    return ofPointee(in, type, unsigned) + "*".repeat(pointers);
  }

  private static String ofPointee(ModuleReader in, SpirvInstruction type, boolean unsigned) {
    return switch (type.op()) {
      case TypeStruct -> struct(in.source.name(type.result()));
      case TypeOpaque -> type.string(0);
      case TypeArray, TypeRuntimeArray -> "array";
      case TypeMatrix -> ofValue(in.type(type.operand(0)), unsigned) + type.operand(1);
      case TypeUntypedPointerKHR -> "int*";
      case TypeFunction -> "function";
      case TypeSampler -> "sampler_t";
      case TypePipe -> "pipe";
      case TypeEvent -> "opencl.event_t";
      case TypeDeviceEvent -> "opencl.clk_event_t";
      case TypeQueue -> "opencl.queue_t";
      case TypeReserveId -> "opencl.reserve_id_t";
      default -> ofValue(in.type(type.result()), unsigned);
    };
  }

  private static String struct(String name) {
    boolean isTagged = name.startsWith("struct.") || name.startsWith("union.");
    int dot = name.indexOf('.');
    return isTagged ? name.substring(0, dot) + " " + name.substring(dot + 1) : name;
  }

  private static String ofValue(Type type, boolean unsigned) {
    ImageType image = ImageType.of(type);
    Type scalar = type.scalar();
    if (image != null) {
      return image.baseName() + "_t";
    } else if (type instanceof TargetType target) {
      return target.name();
    } else if (TypeBridge.scalar(scalar) != null) {
      return SpirvCalls.typeName(type, unsigned);
    } else if (!scalar.isInteger()) {
      return type.toString();
    }
    String lanes = type.isVector() ? Long.toString(type.memberCount()) : "";
    return (unsigned ? "uint" : "int") + scalar.bits() + "_t" + lanes;
  }
}
