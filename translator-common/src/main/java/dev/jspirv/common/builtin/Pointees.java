package dev.jspirv.common.builtin;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pointees that an instruction dictates. They hold whatever a mangled name says, and stand in
 * for it where pointers are untyped.
 */
final class Pointees {
  private Pointees() {}

  static @Nullable Type required(Enumerant instruction, Function function, int parameter) {
    List<Type> operands = function.signature().parameters();
    return required(
        instruction, function.signature().result(), operands, parameter, function.module().types());
  }

  /** What the pointer at {@code position} must point to, or null if that is free. */
  static @Nullable Type required(
      Enumerant instruction, Type result, List<Type> operands, int position, TypeTable types) {
    Type pointee = null;
    if (instruction instanceof OpenClStd extended) {
      pointee = ofExtended(extended, result, operands, types);
    } else if (instruction instanceof Op op) {
      pointee = ofCore(op, result, operands, position, types);
    }
    return pointee == null || pointee.isVoid() || pointee.isPointer() ? null : pointee;
  }

  private static @Nullable Type ofExtended(
      OpenClStd instruction, Type result, List<Type> operands, TypeTable types) {
    return switch (instruction) {
      case fract, modf, sincos -> result;
      case frexp, lgamma_r, remquo -> types.withScalar(result, types.i32());
      case vloadn -> result.scalar();
      case vstoren -> operands.get(0).scalar();
      default -> instruction.name().contains("_half") ? types.half() : null;
    };
  }

  private static @Nullable Type ofCore(
      Op op, Type result, List<Type> operands, int position, TypeTable types) {
    return switch (op) {
      case AtomicStore -> position == 0 ? operands.get(operands.size() - 1) : null;
      case AtomicFlagClear, AtomicFlagTestAndSet -> types.i32();
      case SubgroupBlockReadINTEL -> result.scalar();
      case SubgroupBlockWriteINTEL -> operands.get(operands.size() - 1).scalar();
      case GroupWaitEvents -> handle("spirv.Event", types);
      case EnqueueMarker -> position >= 2 ? handle("spirv.DeviceEvent", types) : null;
      case EnqueueKernel ->
          position == 4 || position == 5 ? handle("spirv.DeviceEvent", types) : null;
      default -> position == 0 && op.name().startsWith("Atomic") ? result : null;
    };
  }

  private static Type handle(String name, TypeTable types) {
    return types.target(name, List.of(), List.of());
  }
}
