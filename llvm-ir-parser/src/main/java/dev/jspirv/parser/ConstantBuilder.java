package dev.jspirv.parser;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.VectorType;

/** Makes the constants that are not expressions, for the type that was written before them. */
final class ConstantBuilder {
  private static final int SIGNED_POINTER_OPERANDS = 5;

  private final Source source;
  private final TypeTable types;
  private final ConstantTable table;
  private final FloatLiterals floats;

  ConstantBuilder(Source source, IrModule module) {
    this.source = source;
    this.types = module.types();
    this.table = module.constants();
    this.floats = new FloatLiterals(source, table);
  }

  Constant integer(Type type, long token) {
    if (!type.isInteger()) {
      throw source.error(token, "integer constant must have integer type");
    }
    return Token.value(token) == Token.WIDE
        ? table.integer(type, source.big(token))
        : table.integer(type, Token.value(token));
  }

  Constant floatingPoint(Type type, long token) {
    return floats.read(type, token);
  }

  Constant bool(Type type, boolean value, int offset) {
    return check(table.bool(value), type, offset);
  }

  Constant nullPointer(Type type, int offset) {
    require(type.isPointer(), "null must be a pointer type", offset);
    return table.zero(type);
  }

  Constant noToken(Type type, int offset) {
    require(type.kind() == TypeKind.TOKEN, "invalid type for none constant", offset);
    return table.zero(type);
  }

  Constant string(long token) {
    return table.string(source.string(token));
  }

  Constant array(Type type, Constant[] members, int offset) {
    require(type instanceof ArrayType, "array constant must have array type", offset);
    Constant array = aggregate(type, members, offset);
    return members.length == 0 ? table.poison(type) : array;
  }

  Constant vector(Type type, Constant[] members, int offset) {
    boolean fixed = type instanceof VectorType vector && !vector.isScalable();
    require(fixed, "vector constant must have vector type", offset);
    return aggregate(type, members, offset);
  }

  Constant struct(Type type, boolean packed, Constant[] members, int offset) {
    if (!(type instanceof StructType struct)) {
      throw new IrException("struct constant must have struct type", offset);
    }
    require(struct.isPacked() == packed, "packed'ness of initializer and type don't match", offset);
    return aggregate(type, members, offset);
  }

  private Constant aggregate(Type type, Constant[] members, int offset) {
    if (members.length != type.memberCount()) {
      throw new IrException(
          "initializer has " + members.length + " elements, which does not match '" + type + "'",
          offset);
    }
    for (int i = 0; i < members.length; i++) {
      if (!members[i].type().equals(type.member(i))) {
        throw new IrException("element " + i + " is not of type '" + type.member(i) + "'", offset);
      }
    }
    return table.aggregate(type, members);
  }

  Constant splat(Type type, Constant lane, int offset) {
    require(type.isVector(), "vector constant must have vector type", offset);
    return table.broadcast(type, check(lane, type.scalar(), offset));
  }

  Constant wrap(ValueKind kind, Constant global) {
    return table.wrappedPointer(kind, global);
  }

  /** {@code ptrauth}, whose operands after the pointer and the key are zero unless written. */
  Constant signedPointer(Constant[] written, int offset) {
    boolean counted = written.length >= 2 && written.length <= SIGNED_POINTER_OPERANDS;
    require(counted, "expected a pointer, a key and up to three more operands", offset);
    Constant[] operands = new Constant[SIGNED_POINTER_OPERANDS];
    for (int i = 0; i < operands.length; i++) {
      Type type = i == 1 ? types.i32() : i == 2 ? types.i64() : types.pointer(0);
      operands[i] = i < written.length ? written[i] : table.zero(type);
      boolean fits =
          type.isPointer()
              ? operands[i].type().isPointer()
              : operands[i] instanceof ConstantInt && operands[i].type().equals(type);
      require(fits, "invalid operand of a ptrauth constant", offset);
    }
    return table.wrappedPointer(ValueKind.PTRAUTH, operands);
  }

  /** Returns a constant that must be of the type that was written before it. */
  Constant check(Constant constant, Type type, int offset) {
    if (!constant.type().equals(type)) {
      String types = "got type '" + constant.type() + "' but expected '" + type + "'";
      throw new IrException("constant expression type mismatch: " + types, offset);
    }
    return constant;
  }

  private static void require(boolean condition, String message, int offset) {
    if (!condition) {
      throw new IrException(message, offset);
    }
  }
}
