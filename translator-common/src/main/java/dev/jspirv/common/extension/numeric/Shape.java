package dev.jspirv.common.extension.numeric;

import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;

/**
 * What a rule about operands needs to know of a type, whether it is LLVM's or SPIR-V's.
 *
 * @param lanes 1 for a scalar, and 0 for a cooperative matrix
 */
public record Shape(Kind kind, int bits, long lanes) {
  /** What each component is. */
  public enum Kind {
    INTEGER,
    FLOAT,
    /** A format that IEEE 754 does not define. */
    ENCODED_FLOAT,
    OTHER
  }

  public static Shape of(Type type) {
    Type element = Matrices.element(type);
    Kind kind =
        switch (element.kind()) {
          case INTEGER -> element.bits() > 1 ? Kind.INTEGER : Kind.OTHER;
          case HALF, FLOAT, DOUBLE -> Kind.FLOAT;
          case BFLOAT -> Kind.ENCODED_FLOAT;
          default -> Kind.OTHER;
        };
    long lanes = type.isVector() ? type.memberCount() : element.equals(type) ? 1 : 0;
    return new Shape(kind, element.bits(), lanes);
  }

  static Shape of(SpirvModule module, SpirvInstruction type) {
    long lanes =
        switch (type.op()) {
          case TypeVector -> type.operand(1);
          case TypeVectorIdEXT -> module.operandDefinition(type, 1).operandOr(0, 0);
          case TypeCooperativeMatrixKHR -> 0;
          default -> 1;
        };
    SpirvInstruction element = element(module, type);
    Kind kind =
        switch (element.op()) {
          case TypeInt -> Kind.INTEGER;
          case TypeFloat -> element.operandCount() > 1 ? Kind.ENCODED_FLOAT : Kind.FLOAT;
          default -> Kind.OTHER;
        };
    return new Shape(kind, kind == Kind.OTHER ? 0 : element.operand(0), lanes);
  }

  /** The type of each number in a scalar, a vector or a matrix. */
  static SpirvInstruction element(SpirvModule module, SpirvInstruction type) {
    return switch (type.op()) {
      case TypeVector, TypeVectorIdEXT, TypeCooperativeMatrixKHR ->
          module.operandDefinition(type, 0);
      default -> type;
    };
  }

  public boolean holds(Kind wanted, int width) {
    return kind == wanted && bits == width;
  }

  public boolean holdsFloats() {
    return kind == Kind.FLOAT || kind == Kind.ENCODED_FLOAT;
  }

  /** Whether this is a scalar or a vector of numbers. */
  public boolean isNumeric() {
    return kind != Kind.OTHER && lanes > 0;
  }

  public boolean isScalarInt32() {
    return holds(Kind.INTEGER, 32) && lanes == 1;
  }

  public boolean matches(Shape other) {
    return holds(other.kind, other.bits) && lanes == other.lanes;
  }
}
