package dev.jspirv.common.extension.khr;

import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import java.math.BigInteger;
import java.util.List;

/**
 * LLVM's {@code poison} and {@code freeze}. Without the extension, poison is undefined and a freeze
 * passes its operand on. A poison pointer is always written as undefined, which refines it.
 *
 * <p>A module that uses either gives every kernel {@code ArithmeticPoisonKHR}. That makes a
 * division by zero poison, where LLVM's is undefined behaviour, so reading guards each divisor.
 */
@SpirvExtension(
    name = PoisonFreeze.NAME,
    summary = "Poison values and the freeze instruction",
    inAll = false,
    whenEnabled = true)
public final class PoisonFreeze implements Extension {
  static final String NAME = "SPV_KHR_poison_freeze";

  @Override
  public int emitConstant(Constant constant, Emitter emitter) {
    return constant.kind() == ValueKind.POISON && emitter.typeOf(constant).equals(constant.type())
        ? emitter.spirv().begin(Op.PoisonKHR, emitter.type(constant.type())).intern()
        : 0;
  }

  @Override
  public boolean watches(Opcode opcode) {
    return opcode == Opcode.FREEZE;
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    int operand = emitter.value(instruction.operand(0), emitter.typeOf(instruction));
    emitter.finish(emitter.begin(Op.FreezeKHR, instruction).add(operand), instruction);
    return true;
  }

  @Override
  public void endModule(Emitter emitter) {
    ModuleBuilder spirv = emitter.spirv();
    if (!spirv.gate().declares(Capability.PoisonFreezeKHR)) {
      return;
    }
    for (Function kernel : emitter.translation().module().functions()) {
      if (kernel.isKernel() && !kernel.isDeclaration()) {
        spirv
            .begin(Op.ExecutionMode)
            .add(emitter.idOf(kernel))
            .add(ExecutionMode.ArithmeticPoisonKHR)
            .intern(Section.EXECUTION_MODES);
      }
    }
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.PoisonKHR, Op.FreezeKHR);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    if (instruction.op() == Op.FreezeKHR) {
      in.define(instruction, in.builder().unary(Opcode.FREEZE, in.value(instruction.operand(0))));
      return true;
    }
    Type type = in.type(instruction.resultType());
    if (type.isVoid() || type instanceof FunctionType) {
      throw instruction.error("cannot have the type " + type);
    }
    in.define(instruction, in.module().constants().poison(type));
    return true;
  }

  @Override
  public boolean readExecutionMode(Importer in, SpirvInstruction mode, Function kernel) {
    return mode.operand(1) == ExecutionMode.ArithmeticPoisonKHR.value();
  }

  @Override
  public void raise(Translation translation) {
    IrBuilder builder = new IrBuilder(translation.module());
    for (Function function : translation.module().functions()) {
      for (BasicBlock block : function) {
        for (Instruction at : block) {
          switch (at.opcode()) {
            case UDIV, UREM -> guard(builder, at, false);
            case SDIV, SREM -> guard(builder, at, true);
            default -> {}
          }
        }
      }
    }
  }

  /** Divides by 1 where the result would be poison. */
  private static void guard(IrBuilder builder, Instruction division, boolean isSigned) {
    if (division.operand(1) instanceof ConstantInt known
        && !known.isZero()
        && known.signed() != -1) {
      return;
    }
    Type type = division.type();
    ConstantTable constants = builder.constants();
    builder.moveBefore(division);
    builder.setDebugLocation(division.debugLocation());
    Value divisor = builder.unary(Opcode.FREEZE, division.operand(1));
    Value traps = builder.compare(Predicate.EQ, divisor, constants.zero(type));
    if (isSigned) {
      Value dividend = builder.unary(Opcode.FREEZE, division.operand(0));
      Constant least =
          constants.integer(type.scalar(), BigInteger.ONE.shiftLeft(type.scalar().bits() - 1));
      Value overflows =
          builder.binary(
              Opcode.AND,
              builder.compare(
                  Predicate.EQ,
                  dividend,
                  type.isVector() ? constants.broadcast(type, least) : least),
              builder.compare(Predicate.EQ, divisor, constants.integerOrSplat(type, -1)));
      traps = builder.binary(Opcode.OR, traps, overflows);
      division.setOperand(0, dividend);
    }
    division.setOperand(1, builder.select(traps, constants.integerOrSplat(type, 1), divisor));
  }
}
