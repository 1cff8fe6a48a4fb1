package dev.jspirv.ir.verify;

import static dev.jspirv.ir.verify.Verifier.require;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;

/** Checks that an instruction's operands have the types that its opcode needs. */
final class OperandRules {
  private final ConstantRules constants;
  private final MemoryRules memory;
  private final CallRules calls;

  /** For each case value, the last switch that has it. */
  private final SparseArray<Instruction> lastSwitch = new SparseArray<>();

  OperandRules(IrModule module, ConstantRules constants) {
    this.constants = constants;
    this.memory = new MemoryRules(module.dataLayout());
    this.calls = new CallRules(module);
  }

  /** Whether variables and phis can have the type. */
  static boolean isStorable(Type type) {
    return switch (type.kind()) {
      case VOID, LABEL, METADATA, TOKEN, FUNCTION, TYPED_POINTER -> false;
      default -> true;
    };
  }

  void check(Instruction at) {
    Opcode opcode = at.opcode();
    switch (opcode) {
      case LOAD, STORE, ALLOCA, FENCE, CMPXCHG, ATOMIC_RMW -> memory.check(at);
      case CALL, INVOKE, CALL_BR -> calls.check((Call) at);
      case GET_ELEMENT_PTR -> checkAddress((GetElementPtr) at);
      case RET -> checkReturn(at);
      case BR ->
          require(
              at.operandCount() == 1 || at.operand(0).type().isInteger(1),
              "Branch condition is not 'i1' type!",
              at);
      case SWITCH -> checkSwitch(at);
      case INDIRECT_BR, VA_ARG ->
          require(at.operand(0).type().isPointer(), "operand must have pointer type!", at);
      case FNEG ->
          require(
              at.type().scalar().isFloatingPoint(),
              "FNeg operator only works with float types!",
              at);
      case FREEZE -> require(isStorable(at.type()), "invalid operand type for freeze", at);
      case LANDING_PAD -> checkClauses(at);
      case ICMP, FCMP -> checkCompare((Compare) at);
      case SELECT -> checkSelect(at);
      case EXTRACT_ELEMENT, INSERT_ELEMENT -> checkElementAccess(at);
      case SHUFFLE_VECTOR -> checkShuffle(at);
      case EXTRACT_VALUE, INSERT_VALUE -> checkMemberAccess((MemberAccess) at);
      default -> {
        if (opcode.isBinary()) {
          ConstantRules.checkBinary(opcode, at.type(), at.operand(0), at.operand(1), at);
        } else if (opcode.isCast()) {
          constants.checkCast(opcode, at.operand(0).type(), at.type(), at);
        }
      }
    }
  }

  private void checkAddress(GetElementPtr at) {
    Type indexed = constants.checkBase(at.sourceType(), at.pointer(), at.type(), at);
    require(
        at.type().scalar().equals(at.pointer().type().scalar()),
        "GEP address space doesn't match type",
        at);
    for (int i = 1; i < at.operandCount(); i++) {
      indexed = ConstantRules.checkIndex(indexed, i, at.operand(i), at.type(), at);
    }
  }

  private static void checkClauses(Instruction pad) {
    for (int i = 0; i < pad.operandCount(); i++) {
      Type type = pad.operand(i).type();
      require(
          type.isPointer() || type.kind() == TypeKind.ARRAY,
          "Catch operand does not have pointer type!",
          pad);
    }
  }

  private static void checkReturn(Instruction at) {
    Type result = at.function().signature().result();
    if (at.operandCount() == 0 ? !result.isVoid() : !at.operand(0).type().equals(result)) {
      throw new IrException("value doesn't match function result type '" + result + "'", at);
    }
  }

  private void checkSwitch(Instruction at) {
    Type type = at.operand(0).type();
    require(type.isInteger(), "switch condition must have integer type", at);
    for (int i = 2; i < at.operandCount(); i += 2) {
      Value value = at.operand(i);
      require(
          value instanceof ConstantInt && value.type().equals(type),
          "Switch constants must all be same type as switch value!",
          at);
      require(!at.equals(lastSwitch.get(value.index())), "duplicate case value in switch", at);
      lastSwitch.put(value.index(), at);
    }
  }

  private static void checkCompare(Compare at) {
    Type type = at.operand(0).type();
    require(
        type.equals(at.operand(1).type()), "Both operands to a compare are not the same type!", at);
    if (at.opcode() == Opcode.FCMP) {
      require(type.scalar().isFloatingPoint(), "fcmp requires floating point operands", at);
    } else {
      require(
          type.scalar().isInteger() || type.scalar().isPointer(),
          "icmp requires integer operands",
          at);
    }
  }

  private static void checkSelect(Instruction at) {
    Type condition = at.operand(0).type();
    require(
        isStorable(at.type())
            && at.operand(1).type().equals(at.type())
            && at.operand(2).type().equals(at.type()),
        "both values to select must have same type",
        at);
    require(
        condition.scalar().isInteger(1)
            && (!condition.isVector() || CastRules.lanes(condition) == CastRules.lanes(at.type())),
        "select condition must be i1 or <n x i1>",
        at);
  }

  private static void checkElementAccess(Instruction at) {
    Type vector = at.operand(0).type();
    boolean valid = vector.isVector() && at.operand(at.operandCount() - 1).type().isInteger();
    if (at.opcode() == Opcode.EXTRACT_ELEMENT) {
      require(valid && at.type().equals(vector.scalar()), "invalid extractelement operands", at);
    } else {
      require(
          valid && at.operand(1).type().equals(vector.scalar()),
          "invalid insertelement operands",
          at);
    }
  }

  private static void checkShuffle(Instruction at) {
    Type vector = at.operand(0).type();
    require(
        vector.isVector()
            && vector.equals(at.operand(1).type())
            && at.type().scalar().equals(vector.scalar())
            && at.operand(2) instanceof Constant mask
            && mask.type().isVector()
            && mask.type().scalar().isInteger(32)
            && selectsBelow(mask, 2 * vector.memberCount()),
        "invalid shufflevector operands",
        at);
  }

  private static boolean selectsBelow(Constant mask, long limit) {
    return switch (mask.kind()) {
      case ZERO, UNDEF, POISON -> true;
      case INTEGER -> ((ConstantInt) mask).unsigned() < limit;
      case AGGREGATE, SPLAT -> {
        boolean valid = true;
        for (int i = 0; i < mask.operandCount(); i++) {
          valid &= selectsBelow(mask.operand(i), limit);
        }
        yield valid;
      }
      default -> false;
    };
  }

  private static void checkMemberAccess(MemberAccess at) {
    Type member = at.opcode() == Opcode.EXTRACT_VALUE ? at.type() : at.operand(1).type();
    require(
        at.path().length > 0
            && member.equals(MemberAccess.memberType(at.operand(0).type(), at.path())),
        "invalid indices for extractvalue or insertvalue",
        at);
  }
}
