package dev.jspirv.reader;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.Operations;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads arithmetic, logic and comparisons. As in llvm-spirv, constant operands are folded. */
final class ArithmeticReader {
  private final ModuleReader in;

  ArithmeticReader(ModuleReader in) {
    this.in = in;
  }

  /** The result, or null if the instruction is not one that LLVM can compute. */
  @Nullable Value compute(SpirvInstruction instruction) {
    return switch (instruction.op()) {
      case SNegate -> negate(integers(instruction, 0));
      case FNegate -> in.builder().unary(Opcode.FNEG, in.operand(instruction, 0));
      case Not, LogicalNot -> not(integers(instruction, 0));
      case ShiftLeftLogical, ShiftRightLogical, ShiftRightArithmetic -> shift(instruction);
      case SMod -> signedModulo(integers(instruction, 0), in.operand(instruction, 1));
      case FMod -> floatModulo(instruction);
      case IAddCarry -> withCarry(Intrinsic.UADD_WITH_OVERFLOW, instruction);
      case ISubBorrow -> withCarry(Intrinsic.USUB_WITH_OVERFLOW, instruction);
      case BitReverse -> Intrinsic.BITREVERSE.call(in.builder(), integers(instruction, 0));
      case LessOrGreater -> compare(Predicate.ONE, instruction);
      case PtrEqual -> compareAddresses(Predicate.EQ, instruction);
      case PtrNotEqual -> compareAddresses(Predicate.NE, instruction);
      case PtrDiff -> pointerDifference(instruction);
      case VectorTimesScalar, MatrixTimesScalar, VectorTimesMatrix, MatrixTimesVector ->
          new MatrixReader(in, instruction).compute();
      case MatrixTimesMatrix, OuterProduct, Transpose ->
          new MatrixReader(in, instruction).compute();
      default -> fromTable(instruction);
    };
  }

  private @Nullable Value fromTable(SpirvInstruction instruction) {
    Predicate predicate = Operations.predicate(instruction.op());
    if (predicate != null) {
      return compare(predicate, instruction);
    }
    Opcode opcode = Operations.opcode(instruction.op());
    return opcode == null
        ? null
        : binary(opcode, in.operand(instruction, 0), in.operand(instruction, 1));
  }

  private Value binary(Opcode opcode, Value left, Value right) {
    return in.folder.simplify(in.builder().binary(opcode, left, right));
  }

  private Value compare(Predicate predicate, SpirvInstruction instruction) {
    Value left = in.operand(instruction, 0);
    return in.folder.simplify(in.builder().compare(predicate, left, in.operand(instruction, 1)));
  }

  Value select(SpirvInstruction instruction) {
    Value condition = in.operand(instruction, 0);
    Value ifTrue = in.operand(instruction, 1);
    return in.folder.simplify(in.builder().select(condition, ifTrue, in.operand(instruction, 2)));
  }

  /** An operand that must be an integer or a vector of them. */
  private Value integers(SpirvInstruction instruction, int index) {
    Value operand = in.operand(instruction, index);
    if (!operand.type().scalar().isInteger()) {
      throw instruction.error("needs integers, not " + operand.type());
    }
    return operand;
  }

  private Value negate(Value operand) {
    return binary(Opcode.SUB, in.module.constants().zero(operand.type()), operand);
  }

  private Value not(Value operand) {
    return binary(Opcode.XOR, operand, in.module.constants().integerOrSplat(operand.type(), -1));
  }

  /** SPIR-V lets the count have another width than the base. */
  private Value shift(SpirvInstruction instruction) {
    Value base = integers(instruction, 0);
    Value count = integers(instruction, 1);
    Value resized = in.builder().resize(count, base.type(), false);
    if (!resized.equals(count)) {
      resized = in.folder.simplify((Instruction) resized);
    }
    return binary(requireNonNull(Operations.opcode(instruction.op())), base, resized);
  }

  /** The remainder, moved by one divisor if it is not zero and the operands differ in sign. */
  private Value signedModulo(Value dividend, Value divisor) {
    IrBuilder builder = in.builder();
    Constant zero = builder.constants().zero(dividend.type());
    Value remainder = builder.binary(Opcode.SREM, dividend, divisor).named("srem.res");
    Value signs = builder.binary(Opcode.XOR, dividend, divisor).named("xor.res");
    Value differ = builder.compare(Predicate.SLT, signs, zero).named("cmpsign.res");
    Value remains = builder.compare(Predicate.NE, remainder, zero).named("cmpsrem.res");
    Instruction moved = builder.binary(Opcode.ADD, remainder, divisor).named("add.res");
    moved.setFlags(Flags.NO_SIGNED_WRAP);
    Value moves = builder.binary(Opcode.AND, differ, remains).named("cmp.res");
    return builder.select(moves, moved, remainder);
  }

  /** The remainder, moved by one divisor if taking the divisor's sign would change it. */
  private Value floatModulo(SpirvInstruction instruction) {
    Value dividend = in.operand(instruction, 0);
    Value divisor = in.operand(instruction, 1);
    if (!dividend.type().scalar().isFloatingPoint()) {
      throw instruction.error("needs floating-point numbers, not " + dividend.type());
    }
    IrBuilder builder = in.builder();
    Value remainder = builder.binary(Opcode.FREM, dividend, divisor).named("frem.res");
    Value signed = Intrinsic.COPYSIGN.call(builder, remainder, divisor).named("copysign.res");
    Value moved = builder.binary(Opcode.FADD, remainder, divisor).named("fadd.res");
    Value changes = builder.compare(Predicate.ONE, remainder, signed).named("cmp.res");
    return builder.select(changes, moved, signed);
  }

  private Value withCarry(Intrinsic intrinsic, SpirvInstruction instruction) {
    Value left = integers(instruction, 0);
    Type type = left.type();
    IrBuilder builder = in.builder();
    Value both = intrinsic.call(builder, left, in.operand(instruction, 1));
    Value sum = builder.extractValue(both, 0);
    Value carry = builder.resize(builder.extractValue(both, 1), type, false);
    Type pair = builder.types().literalStruct(List.of(type, type), false);
    Value first = builder.insertValue(builder.constants().poison(pair), sum, 0);
    return builder.insertValue(first, carry, 1);
  }

  private Value address(SpirvInstruction instruction, int index) {
    Value pointer = in.operand(instruction, index);
    return in.builder().cast(Opcode.PTR_TO_INT, pointer, in.module.types().i64());
  }

  private Value compareAddresses(Predicate predicate, SpirvInstruction instruction) {
    Value left = address(instruction, 0);
    return in.builder().compare(predicate, left, address(instruction, 1));
  }

  private Value pointerDifference(SpirvInstruction instruction) {
    IrBuilder builder = in.builder();
    Value left = address(instruction, 0);
    Value distance = builder.binary(Opcode.SUB, left, address(instruction, 1));
    // Untyped pointers differ by bytes.
    Type element = in.types.pointeeOfType(in.source.typeOf(instruction.operand(0)).result());
    if (element != null && !element.isVoid()) {
      Instruction count = builder.binary(Opcode.SDIV, distance, sizeOf(element));
      count.setFlags(Flags.EXACT);
      distance = count;
    }
    return builder.resize(distance, in.resultType(instruction), true);
  }

  /** The size as LLVM spells it for any data layout: the address of the element after null. */
  private Constant sizeOf(Type type) {
    ConstantTable constants = in.module.constants();
    Constant origin = constants.zero(in.module.types().pointer(AddressSpaces.PRIVATE));
    Constant next = constants.getElementPtr(type, 0, null, origin, constants.i32(1));
    return constants.cast(Opcode.PTR_TO_INT, next, in.module.types().i64());
  }
}
