package dev.jspirv.ir.verify;

import static dev.jspirv.ir.verify.Verifier.require;

import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import java.util.BitSet;

/** Checks constants, each once, and the operations that they share with instructions. */
final class ConstantRules {
  private final DataLayout layout;
  private final BitSet checked = new BitSet();

  ConstantRules(IrModule module) {
    layout = module.dataLayout();
  }

  /** Faults are reported at {@code user}, since constants have no place of their own. */
  void check(Constant constant, Value user) {
    check(constant, user, 0);
  }

  private void check(Constant constant, Value user, int depth) {
    switch (constant.kind()) {
      case PLACEHOLDER -> throw new IrException("use of undefined value", user);
      case FUNCTION, VARIABLE, ALIAS, IFUNC ->
          require(!((GlobalValue) constant).isErased(), "Referencing a deleted global!", user);
      default -> {
        if (constant instanceof CompoundConstant compound && !checked.get(constant.index())) {
          require(depth <= Limits.NESTING, "constants nest too deeply or hold themselves", user);
          for (int i = 0; i < compound.operandCount(); i++) {
            check(compound.operand(i), user, depth + 1);
          }
          checkCompound(compound, user);
          checked.set(constant.index());
        }
      }
    }
  }

  private void checkCompound(CompoundConstant constant, Value user) {
    Type type = constant.type();
    switch (constant.kind()) {
      case AGGREGATE, SPLAT -> {
        for (int i = 0; i < constant.operandCount(); i++) {
          require(
              i < type.memberCount() && constant.operand(i).type().equals(type.member(i)),
              "element type does not match the constant's type",
              user);
        }
      }
      case PTRAUTH ->
          require(
              type.isPointer()
                  && constant.operandCount() > 2
                  && isInteger(constant.operand(1), 32)
                  && isInteger(constant.operand(2), 64),
              "ptrauth takes a pointer, an i32 constant key and an i64 constant discriminator",
              user);
      case EXPRESSION -> checkExpression((ConstantExpr) constant, user);
      default -> {}
    }
  }

  private static boolean isInteger(Constant constant, int width) {
    return constant.kind() == ValueKind.INTEGER && constant.type().isInteger(width);
  }

  private void checkExpression(ConstantExpr expression, Value user) {
    Opcode opcode = expression.opcode();
    Type type = expression.type();
    if (opcode.isCast()) {
      checkCast(opcode, expression.operand(0).type(), type, user);
    } else if (opcode.isBinary()) {
      checkBinary(opcode, type, expression.operand(0), expression.operand(1), user);
    } else if (opcode == Opcode.GET_ELEMENT_PTR) {
      Type indexed = checkBase(expression.sourceType(), expression.operand(0), type, user);
      for (int i = 1; i < expression.operandCount(); i++) {
        indexed = checkIndex(indexed, i, expression.operand(i), type, user);
      }
    }
  }

  void checkCast(Opcode opcode, Type from, Type to, Value user) {
    if (!CastRules.isValid(opcode, from, to, layout)) {
      throw new IrException(
          "invalid cast opcode for cast from '" + from + "' to '" + to + "'", user);
    }
  }

  static void checkBinary(Opcode opcode, Type type, Value left, Value right, Value user) {
    require(
        left.type().equals(type) && right.type().equals(type),
        "Both operands to a binary operator are not of the same type!",
        user);
    switch (opcode) {
      case FADD, FSUB, FMUL, FDIV, FREM ->
          require(
              type.scalar().isFloatingPoint(),
              "Floating-point arithmetic operators only work with floating-point types!",
              user);
      default ->
          require(
              type.scalar().isInteger(),
              "Integer arithmetic operators only work with integral types!",
              user);
    }
  }

  /** Checks the start of a {@code getelementptr}, and returns what its first index steps over. */
  Type checkBase(Type source, Value pointer, Type result, Value user) {
    require(
        pointer.type().scalar().isPointer() && fitsLanes(pointer, result),
        "GEP base pointer is not a vector or a vector of pointers",
        user);
    require(layout.isSized(source), "GEP into unsized type!", user);
    return source;
  }

  /** Checks one index of a {@code getelementptr}, and returns the type that it selects. */
  static Type checkIndex(Type indexed, int position, Value index, Type result, Value user) {
    require(index.type().scalar().isInteger(), "GEP indexes must be integers", user);
    require(fitsLanes(index, result), "Invalid GEP index vector width", user);
    Type next = position == 1 ? indexed : GetElementPtr.step(indexed, index);
    boolean isField = position > 1 && indexed instanceof StructType;
    if (next == null || (isField && !index.type().scalar().isInteger(32))) {
      throw new IrException("invalid getelementptr indices", user);
    }
    return next;
  }

  private static boolean fitsLanes(Value operand, Type result) {
    return !operand.type().isVector() || CastRules.lanes(operand.type()) == CastRules.lanes(result);
  }
}
