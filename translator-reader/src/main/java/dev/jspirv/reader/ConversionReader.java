package dev.jspirv.reader;

import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotations;
import dev.jspirv.spirv.read.SpirvInstruction;
import org.jspecify.annotations.Nullable;

/** Reads conversions of numbers and of pointers. */
final class ConversionReader {
  private final ModuleReader in;

  ConversionReader(ModuleReader in) {
    this.in = in;
  }

  /**
   * The result, or null if no cast of LLVM's can say what the instruction does.
   *
   * @param opcode the cast, which for a change of width is the one that extends
   */
  @Nullable Value convert(SpirvInstruction instruction, Opcode opcode) {
    Annotations annotations = in.source.annotations();
    int id = instruction.result();
    if (annotations.has(id, Decoration.SaturatedConversion)
        || annotations.has(id, Decoration.FPRoundingMode)
        || in.types.ofOperand(instruction, 0) instanceof TargetType) {
      return null;
    }
    Value operand = in.operand(instruction, 0);
    Type type = in.resultType(instruction);
    return switch (opcode) {
      case ZEXT, SEXT -> in.builder().resize(operand, type, opcode == Opcode.SEXT);
      case FP_EXT -> resizeFloat(operand, type);
      default -> in.builder().cast(opcode, operand, type);
    };
  }

  private Value resizeFloat(Value operand, Type type) {
    IrBuilder builder = in.builder();
    int growth = type.scalar().bits() - operand.type().scalar().bits();
    if (growth != 0) {
      return builder.cast(growth > 0 ? Opcode.FP_EXT : Opcode.FP_TRUNC, operand, type);
    } else if (operand.type().equals(type)) {
      return operand;
    }
    // Two 16-bit formats meet in a float, which holds either exactly.
    Type wide = builder.types().withScalar(type, builder.types().f32());
    return builder.cast(Opcode.FP_TRUNC, builder.cast(Opcode.FP_EXT, operand, wide), type);
  }

  /** Reads a bitcast, or a cast between storage classes. */
  Value reinterpret(SpirvInstruction instruction) {
    Value operand = in.operand(instruction, 0);
    Type from = operand.type();
    Type to = in.resultType(instruction);
    IrBuilder builder = in.builder();
    if (from.equals(to) && (to.isAggregate() || to instanceof TargetType)) {
      return operand;
    } else if (from instanceof TargetType || to instanceof TargetType) {
      return in.callBuiltin(instruction);
    } else if (from.scalar().isPointer() && to.scalar().isPointer()) {
      return builder.cast(from.equals(to) ? Opcode.BITCAST : Opcode.ADDR_SPACE_CAST, operand, to);
    } else if (instruction.op() != Op.Bitcast) {
      throw instruction.error("must convert a pointer to a pointer");
    } else if (from.scalar().isPointer()) {
      Type integer = addressType(from, to);
      return bitcastIfNeeded(builder.cast(Opcode.PTR_TO_INT, operand, integer), to);
    } else if (to.scalar().isPointer()) {
      return builder.cast(Opcode.INT_TO_PTR, bitcastIfNeeded(operand, addressType(to, from)), to);
    }
    return builder.cast(Opcode.BITCAST, operand, to);
  }

  /** The integers through which pointers are reinterpreted as {@code other}. */
  private Type addressType(Type pointers, Type other) {
    if (other.scalar().isInteger() && other.memberCount() == pointers.memberCount()) {
      return other;
    }
    TypeTable types = in.module.types();
    int bits = (int) in.module.dataLayout().bits(pointers.scalar());
    return types.withScalar(pointers, types.integer(bits));
  }

  private Value bitcastIfNeeded(Value value, Type type) {
    return value.type().equals(type) ? value : in.builder().cast(Opcode.BITCAST, value, type);
  }
}
