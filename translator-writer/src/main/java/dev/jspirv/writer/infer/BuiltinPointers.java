package dev.jspirv.writer.infer;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the pointer operands of a builtin's call must point to. */
public final class BuiltinPointers {
  private BuiltinPointers() {}

  /**
   * The type that a pointer argument must have, or null if any will do.
   *
   * @return a {@link TypedPointerType}, or the handle for which the pointer stands
   */
  public static @Nullable Type required(Call call, SpirvBuiltin builtin, int position) {
    if (!(call.argument(position).type() instanceof PointerType pointer)) {
      return null;
    }
    TypeTable types = call.function().module().types();
    Type stored = position == 0 ? storedResult(call) : null;
    Type pointee = stored != null ? stored : accessedType(call, builtin.denotes(), position, types);
    if (pointee == null) {
      Type declared = builtin.parameterType(position);
      if (!(declared instanceof TypedPointerType typed)) {
        return declared instanceof TargetType ? declared : null;
      }
      pointee = typed.pointee();
    }
    return types.typedPointer(pointee, pointer.addressSpace());
  }

  private static @Nullable Type accessedType(
      Call call, Enumerant instruction, int position, TypeTable types) {
    if (instruction == Op.Load && position == 0) {
      return call.type().isPointer() ? null : call.type();
    } else if (instruction == Op.Store && position == 0 && call.argumentCount() > 1) {
      return call.argument(1).type().isPointer() ? null : call.argument(1).type();
    }
    return instruction == OpenClStd.printf ? types.i8() : null;
  }

  /** The earlier argument whose pointee another must share, or -1. */
  public static int twin(Enumerant instruction, int position) {
    if (!(instruction instanceof Op op)) {
      return -1;
    }
    return switch (op) {
      case PtrEqual, PtrNotEqual, PtrDiff, CopyMemory -> position == 1 ? 0 : -1;
      case GroupAsyncCopy, Select -> position == 2 ? 1 : -1;
      default -> -1;
    };
  }

  /** The argument whose pointee the result shares, or -1. */
  public static int resultTwin(Enumerant instruction) {
    if (!(instruction instanceof Op op)) {
      return -1;
    }
    return switch (op) {
      case PtrCastToGeneric, GenericCastToPtr, GenericCastToPtrExplicit, CopyObject -> 0;
      case PtrCastToCrossWorkgroupALTERA, CrossWorkgroupCastToPtrALTERA, FPGARegALTERA -> 0;
      case Select -> 1;
      default -> -1;
    };
  }

  /** The handle that an instruction yields, which IR before LLVM 17 holds as a plain pointer. */
  static @Nullable Type resultHandle(Enumerant instruction, TypeTable types) {
    if (!(instruction instanceof Op op)) {
      return null;
    }
    Op type =
        switch (op) {
          case GroupAsyncCopy -> Op.TypeEvent;
          case CreateUserEvent -> Op.TypeDeviceEvent;
          case GetDefaultQueue -> Op.TypeQueue;
          case ReserveReadPipePackets, ReserveWritePipePackets -> Op.TypeReserveId;
          case GroupReserveReadPipePackets, GroupReserveWritePipePackets -> Op.TypeReserveId;
          default -> null;
        };
    return type == null ? null : KernelArguments.handle(type, List.of(), types);
  }

  /** The type into which a call stores its result, if it is passed a place for that. */
  public static @Nullable Type storedResult(Call call) {
    Attribute result = call.attributes().parameter(0).get(AttributeKind.SRET);
    if (result == null && call.callee() instanceof Function callee) {
      result = callee.attributes().parameter(0).get(AttributeKind.SRET);
    }
    return result == null ? null : result.type();
  }
}
