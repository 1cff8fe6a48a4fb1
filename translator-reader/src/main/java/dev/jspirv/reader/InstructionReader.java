package dev.jspirv.reader;

import dev.jspirv.common.mapping.Operations;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;

/** Hands each instruction that is not control flow to the reader of its family. */
final class InstructionReader {
  private final ModuleReader in;
  private final ArithmeticReader arithmetic;
  private final ConversionReader conversions;
  private final CompositeReader composites;
  private final MemoryReader memory;
  private final CallReader calls;

  InstructionReader(ModuleReader in) {
    this.in = in;
    arithmetic = new ArithmeticReader(in);
    conversions = new ConversionReader(in);
    composites = new CompositeReader(in);
    memory = new MemoryReader(in);
    calls = new CallReader(in);
  }

  /** Whether an operation depends on nothing but its operands, as a constant's must. */
  static boolean isExpression(Op op) {
    return switch (op) {
      case SNegate, Not, LogicalNot, SMod, FMod, Select, QuantizeToF16 -> true;
      case PtrCastToGeneric, GenericCastToPtr -> true;
      case PtrCastToCrossWorkgroupALTERA, CrossWorkgroupCastToPtrALTERA -> true;
      case VectorShuffle, CompositeExtract, CompositeInsert -> true;
      default ->
          MemoryReader.isAccessChain(op)
              || Operations.opcode(op) != null
              || Operations.predicate(op) != null;
    };
  }

  void read(SpirvInstruction instruction) {
    Op op = instruction.op();
    if (op == Op.Store) {
      memory.store(instruction);
    } else if (op == Op.CopyMemory || op == Op.CopyMemorySized) {
      memory.copy(instruction);
    } else if (ConstantReader.isConstant(op)) {
      return;
    } else if (instruction.resultType() == 0) {
      in.callBuiltin(instruction);
    } else {
      in.define(instruction, compute(instruction));
      if (VariableReader.isVariable(op)) {
        memory.initialize(instruction);
      }
    }
  }

  /** Emits what computes an instruction's result. */
  Value compute(SpirvInstruction instruction) {
    Op op = instruction.op();
    return switch (op) {
      case Load -> memory.load(instruction);
      case Variable, UntypedVariableKHR -> memory.allocate(instruction);
      case FunctionCall -> calls.direct(instruction);
      case FunctionPointerCallINTEL -> calls.indirect(instruction);
      case Select -> arithmetic.select(instruction);
      case CopyObject -> composites.copy(instruction);
      case CopyLogical -> composites.copyLogically(instruction);
      case CompositeConstruct -> composites.construct(instruction);
      case CompositeExtract -> composites.extract(instruction);
      case CompositeInsert -> composites.insert(instruction);
      case VectorExtractDynamic -> composites.extractLane(instruction);
      case VectorInsertDynamic -> composites.insertLane(instruction);
      case VectorShuffle -> composites.shuffle(instruction);
      case Image -> image(instruction);
      case PtrCastToCrossWorkgroupALTERA,
          CrossWorkgroupCastToPtrALTERA,
          Bitcast,
          PtrCastToGeneric,
          GenericCastToPtr ->
          conversions.reinterpret(instruction);
      default ->
          MemoryReader.isAccessChain(op) ? memory.accessChain(instruction) : operate(instruction);
    };
  }

  /** Arithmetic, which LLVM has for numbers but not for types such as cooperative matrices. */
  private Value operate(SpirvInstruction instruction) {
    Value result = null;
    if (!(in.resultType(instruction) instanceof TargetType)) {
      Opcode opcode = Operations.opcode(instruction.op());
      result =
          opcode != null && opcode.isCast()
              ? conversions.convert(instruction, opcode)
              : arithmetic.compute(instruction);
    }
    return result != null ? result : in.callBuiltin(instruction);
  }

  Value construct(SpirvInstruction composite) {
    return composites.construct(composite);
  }

  Value sampler(SpirvInstruction constant) {
    return calls.sampler(constant);
  }

  private Value image(SpirvInstruction instruction) {
    SpirvInstruction sampled = in.source.operandDefinition(instruction, 0);
    return sampled.op() == Op.SampledImage ? in.operand(sampled, 0) : in.callBuiltin(instruction);
  }
}
