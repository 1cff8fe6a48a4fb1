package dev.jspirv.ir;

import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import org.jspecify.annotations.Nullable;

/** {@code getelementptr}. Its operands are the pointer and then the indices. */
public final class GetElementPtr extends Instruction {
  private final Type sourceType;

  public GetElementPtr(IrModule module, Type sourceType, Value... operands) {
    super(module, Opcode.GET_ELEMENT_PTR, resultType(module.types(), operands), operands);
    this.sourceType = sourceType;
  }

  static Type resultType(TypeTable types, Value[] operands) {
    Type pointer = operands[0].type();
    for (Value operand : operands) {
      if (operand.type().isVector()) {
        return types.withScalar(operand.type(), pointer.scalar());
      }
    }
    return pointer;
  }

  /** The type that the first index steps over. */
  public Type sourceType() {
    return sourceType;
  }

  public Value pointer() {
    return operand(0);
  }

  /** The type that the result points to, or null if the indices do not fit the source type. */
  public @Nullable Type indexedType() {
    Type type = sourceType;
    for (int i = 2; i < operandCount() && type != null; i++) {
      type = step(type, operand(i));
    }
    return type;
  }

  /** The member of {@code type} that an index selects, or null if it selects none. */
  public static @Nullable Type step(Type type, Value index) {
    if (!(type instanceof StructType)) {
      return type.isAggregate() || type.isVector() ? type.member(0) : null;
    }
    long field = fieldIndex(index);
    return field >= 0 && field < type.memberCount() ? type.member(field) : null;
  }

  /** The field that an index into a struct names, or a negative number if it is not constant. */
  public static long fieldIndex(Value index) {
    return switch (index.kind()) {
      case INTEGER -> ((ConstantInt) index).unsigned();
      case SPLAT -> fieldIndex(((Constant) index).operand(0));
      case ZERO -> 0;
      default -> -1;
    };
  }

  @Override
  Instruction sameOperation(IrModule module, Type type, Value[] operands) {
    return new GetElementPtr(module, sourceType, operands);
  }
}
