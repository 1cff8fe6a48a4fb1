package dev.jspirv.parser;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.ConstantFolder;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.verify.CastRules;
import org.jspecify.annotations.Nullable;

/**
 * Makes constant expressions. They are checked here, since folding would hide a fault from the
 * verifier. Those that LLVM has since removed are kept, for the upgrade to expand.
 */
final class ExpressionBuilder {
  private final Source source;
  private final IrModule module;
  private final ConstantFolder folder;

  ExpressionBuilder(Source source, IrModule module) {
    this.source = source;
    this.module = module;
    this.folder = new ConstantFolder(module);
  }

  Constant cast(long keyword, Constant operand, Type type) {
    Opcode opcode = Keywords.opcode(keyword);
    if (!CastRules.isValid(opcode, operand.type(), type, module.dataLayout())) {
      throw source.error(
          keyword, "invalid cast opcode for cast from '" + operand.type() + "' to '" + type + "'");
    }
    return folder.cast(opcode, operand, type);
  }

  Constant address(
      long keyword,
      int flags,
      ConstantExpr.@Nullable InRange inRange,
      Type sourceType,
      Constant[] operands) {
    if (!operands[0].type().scalar().isPointer()) {
      throw source.error(keyword, "base of getelementptr must be a pointer");
    }
    Type indexed = sourceType;
    for (int i = 1; i < operands.length; i++) {
      indexed = i == 1 ? indexed : GetElementPtr.step(indexed, operands[i]);
      if (indexed == null || !operands[i].type().scalar().isInteger()) {
        throw source.error(keyword, "invalid getelementptr indices");
      }
    }
    int checked = Operations.flags(Opcode.GET_ELEMENT_PTR, flags, Token.offset(keyword));
    return folder.getElementPtr(sourceType, checked, inRange, operands);
  }

  Constant compare(long keyword, long predicate, Constant[] operands) {
    Opcode opcode = checkOperands(keyword, operands);
    int flags = ConstantExpr.predicateFlags(Operations.predicate(source, keyword, predicate));
    Type type = module.types().withScalar(operands[0].type(), module.types().i1());
    return module.constants().expression(opcode, type, flags, operands);
  }

  Constant operation(long keyword, int flags, Constant[] operands) {
    Opcode opcode = checkOperands(keyword, operands);
    int checked = Operations.flags(opcode, flags, Token.offset(keyword));
    Type type = Operations.resultType(module.types(), opcode, operands);
    return switch (opcode) {
      case FNEG, SELECT -> module.constants().expression(opcode, type, checked, operands);
      case EXTRACT_ELEMENT -> folder.extractElement(operands[0], operands[1]);
      case INSERT_ELEMENT -> folder.insertElement(operands[0], operands[1], operands[2]);
      case SHUFFLE_VECTOR -> folder.shuffleVector(type, operands[0], operands[1], operands[2]);
      default -> folder.binary(opcode, checked, operands[0], operands[1]);
    };
  }

  private Opcode checkOperands(long keyword, Constant[] operands) {
    Opcode opcode = Keywords.opcode(keyword);
    int count =
        switch (opcode) {
          case FNEG -> 1;
          case SELECT, INSERT_ELEMENT, SHUFFLE_VECTOR -> 3;
          default -> 2;
        };
    if (operands.length != count || !fit(opcode, operands)) {
      throw source.error(keyword, "invalid operands to " + opcode.keyword());
    }
    return opcode;
  }

  private static boolean fit(Opcode opcode, Constant[] operands) {
    Type first = operands[0].type();
    Type last = operands[operands.length - 1].type();
    return switch (opcode) {
      case SELECT -> first.scalar().isInteger(1) && operands[1].type().equals(last);
      case EXTRACT_ELEMENT -> first.isVector() && last.isInteger();
      case INSERT_ELEMENT ->
          first.isVector() && operands[1].type().equals(first.scalar()) && last.isInteger();
      case SHUFFLE_VECTOR ->
          first.isVector()
              && operands[1].type().equals(first)
              && last.isVector()
              && last.scalar().isInteger(32);
      case ICMP -> first.equals(last);
      case FNEG, FADD, FSUB, FMUL, FDIV, FREM, FCMP ->
          first.equals(last) && first.scalar().isFloatingPoint();
      default -> first.equals(last) && first.scalar().isInteger();
    };
  }
}
