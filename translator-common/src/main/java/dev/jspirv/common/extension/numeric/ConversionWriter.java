package dev.jspirv.common.extension.numeric;

import dev.jspirv.common.Problems;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.ModuleBuilder;
import org.jspecify.annotations.Nullable;

/** Writes one call of a conversion: a bitcast from the carrier, the instruction, a bitcast back. */
final class ConversionWriter {
  static final String DECORATIONS = "spirv.Decorations";

  private final Conversion conversion;
  private final Call call;
  private final Emitter emitter;
  private final ModuleBuilder spirv;
  private final TypeTable types;

  ConversionWriter(Conversion conversion, Call call, Emitter emitter) {
    this.conversion = conversion;
    this.call = call;
    this.emitter = emitter;
    spirv = emitter.spirv();
    types = emitter.translation().module().types();
  }

  void write() {
    Type shape = shape();
    Problems problems = emitter.translation().problems();
    if (shape == null) {
      // A missing extension leaves types to legalization, which is then not the caller's fault.
      if (problems.missingExtensions().isEmpty()) {
        problems.error(conversion.name() + " cannot have the type " + call.signature(), call);
      }
      emitter.finish(emitter.begin(Op.Undef, call), call);
      return;
    }
    int operand = operand(shape);
    int resultType = typeId(conversion.to(), shape);
    InstructionBuilder instruction = spirv.begin(conversion.op(), resultType).add(operand);
    addSeeds(instruction);
    if (resultType == emitter.type(call.type())) {
      decorate(emitter.finish(instruction, call));
    } else {
      int converted = instruction.emit(emitter.block());
      decorate(converted);
      emitter.finish(emitter.begin(Op.Bitcast, call).add(converted), call);
    }
  }

  /** The type of whichever side is not packed, or null if the call does not fit the name. */
  private @Nullable Type shape() {
    if (!hasArguments()) {
      return null;
    }
    Type operand = call.argument(0).type();
    boolean isPacked = !Matrices.element(operand).equals(conversion.from().carrier(types));
    Type shape = isPacked ? call.type() : operand;
    boolean fits =
        Shape.of(shape).kind() != Shape.Kind.OTHER
            && carries(operand, conversion.from(), shape)
            && carries(call.type(), conversion.to(), shape);
    return fits ? shape : null;
  }

  /** A stochastic rounding also takes a seed, and perhaps a place for the next one. */
  private boolean hasArguments() {
    int count = call.argumentCount();
    if (!conversion.isStochastic()) {
      return count == 1;
    }
    return (count == 2 || (count == 3 && call.argument(2).type().isPointer()))
        && call.argument(1).type().isInteger(32);
  }

  private boolean carries(Type type, NumberFormat format, Type shape) {
    Type carrier = format.carrier(types);
    if (type.equals(Matrices.withElement(types, shape, carrier))) {
      return true;
    }
    Shape packed = Shape.of(type);
    return shape.isVector()
        && carrier.isInteger()
        && packed.kind() == Shape.Kind.INTEGER
        && packed.lanes() * packed.bits() == shape.memberCount() * format.bits();
  }

  private int operand(Type shape) {
    Value argument = call.argument(0);
    int id = emitter.value(argument);
    int type = typeId(conversion.from(), shape);
    return type == emitter.type(argument.type())
        ? id
        : spirv.begin(Op.Bitcast, type).add(id).emit(emitter.block());
  }

  private void addSeeds(InstructionBuilder instruction) {
    for (int i = 1; i < call.argumentCount(); i++) {
      Value seed = call.argument(i);
      Type type =
          seed.type() instanceof PointerType place
              ? types.typedPointer(types.i32(), place.addressSpace())
              : seed.type();
      instruction.add(emitter.value(seed, type));
    }
  }

  private int typeId(NumberFormat format, Type shape) {
    if (!format.isDisguised()) {
      return emitter.type(Matrices.withElement(types, shape, format.carrier(types)));
    }
    int element = format.declare(spirv);
    if (shape instanceof TargetType matrix) {
      return matrixId(format, element, matrix);
    }
    return shape.isVector() ? spirv.types().vector(element, (int) shape.memberCount()) : element;
  }

  private int matrixId(NumberFormat format, int element, TargetType shape) {
    Capability capability = format.matrixCapability();
    if (capability == null) {
      throw new IrException("no extension has cooperative matrices of " + format.spelling(), call);
    }
    spirv.gate().require(capability);
    InstructionBuilder matrix = spirv.begin(Op.TypeCooperativeMatrixKHR).add(element);
    for (int parameter : shape.integerParameters()) {
      matrix.add(emitter.i32(parameter));
    }
    return matrix.intern();
  }

  /** The call's own decorations are meant for the conversion, and not for a bitcast after it. */
  private void decorate(int converted) {
    if (conversion.clamps() && conversion.to().isFloat8()) {
      spirv.decorate(converted, Decoration.SaturatedToLargestFloat8NormalConversionEXT);
    }
    MdNode stated = call.metadata(DECORATIONS);
    if (stated != null) {
      emitter.decorate(converted, stated);
      call.setMetadata(DECORATIONS, null);
    }
  }
}
