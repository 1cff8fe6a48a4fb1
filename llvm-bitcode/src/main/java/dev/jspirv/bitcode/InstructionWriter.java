package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;

/** Writes the record of an instruction. */
final class InstructionWriter {
  private final BitstreamWriter out;
  private final Operands operands;
  private final FunctionLayouts layouts;
  private final OperandWriter values;
  private final MemoryWriter memory;
  private final CallWriter calls;
  private final ControlFlowWriter controlFlow;

  InstructionWriter(WriteContext context, FunctionLayouts layouts, OperandWriter values) {
    this.out = context.out;
    this.operands = out.operands();
    this.layouts = layouts;
    this.values = values;
    this.memory = new MemoryWriter(context, layouts, values);
    this.calls = new CallWriter(context, layouts, values);
    this.controlFlow = new ControlFlowWriter(operands, values);
  }

  void write(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    switch (opcode) {
      case LOAD, STORE, CMPXCHG, ATOMIC_RMW, FENCE -> memory.write((MemoryAccess) instruction);
      case ALLOCA -> memory.write((Alloca) instruction);
      case GET_ELEMENT_PTR -> memory.write((GetElementPtr) instruction);
      case CALL, INVOKE, CALL_BR -> calls.write((Call) instruction);
      default -> {
        if (opcode.isBinary()) {
          writeBinary(instruction);
        } else if (opcode.isCast()) {
          writeCast(instruction);
        } else {
          int code = describe(instruction);
          addFlags(instruction);
          out.emit(code);
        }
      }
    }
  }

  private void writeBinary(Instruction binary) {
    addPair(binary.operand(0), binary.operand(1));
    operands.add(OperatorCodec.code(binary.opcode()));
    out.emit(addFlags(binary) ? layouts.flaggedBinary : layouts.binary);
  }

  private void writeCast(Instruction cast) {
    values.addTyped(cast.operand(0));
    values.addType(cast.type());
    operands.add(OperatorCodec.code(cast.opcode()));
    addFlags(cast);
    out.emit(layouts.cast);
  }

  /** Adds two values, of which the second has a type that follows from the first's. */
  private void addPair(Value first, Value second) {
    values.addTyped(first);
    values.add(second);
  }

  /** Adds the flags and returns true, unless there are none. */
  private boolean addFlags(Instruction instruction) {
    int flags = OperatorCodec.encodeFlags(instruction.opcode(), instruction.flags());
    if (flags != 0) {
      operands.add(flags);
    }
    return flags != 0;
  }

  /** Adds the operands of a record but for its flags, and returns its code. */
  private int describe(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ICMP, FCMP -> {
        addPair(instruction.operand(0), instruction.operand(1));
        operands.add(((Compare) instruction).predicate().code());
        yield FunctionCode.COMPARE;
      }
      case SELECT -> {
        addPair(instruction.operand(1), instruction.operand(2));
        values.addTyped(instruction.operand(0));
        yield FunctionCode.SELECT;
      }
      case PHI -> describePhi((Phi) instruction);
      case FNEG -> {
        values.addTyped(instruction, 0);
        operands.add(0);
        yield FunctionCode.UNARY;
      }
      case FREEZE, EXTRACT_ELEMENT -> {
        values.addTyped(instruction, 0);
        boolean freeze = instruction.opcode() == Opcode.FREEZE;
        yield freeze ? FunctionCode.FREEZE : FunctionCode.EXTRACT_ELEMENT;
      }
      case INSERT_ELEMENT, SHUFFLE_VECTOR -> {
        addPair(instruction.operand(0), instruction.operand(1));
        values.addTyped(instruction, 2);
        boolean shuffle = instruction.opcode() == Opcode.SHUFFLE_VECTOR;
        yield shuffle ? FunctionCode.SHUFFLE : FunctionCode.INSERT_ELEMENT;
      }
      case EXTRACT_VALUE, INSERT_VALUE -> describeMemberAccess((MemberAccess) instruction);
      case VA_ARG -> {
        values.addType(instruction.operand(0).type());
        values.add(instruction.operand(0));
        values.addType(instruction.type());
        yield FunctionCode.VA_ARG;
      }
      default -> controlFlow.describe(instruction);
    };
  }

  private int describePhi(Phi phi) {
    values.addType(phi.type());
    for (int edge = 0; edge < phi.incomingCount(); edge++) {
      values.addSigned(phi.incomingValue(edge));
      values.addBlock(phi.incomingBlock(edge));
    }
    return FunctionCode.PHI;
  }

  private int describeMemberAccess(MemberAccess access) {
    values.addTyped(access, 0);
    for (int step : access.path()) {
      operands.add(Integer.toUnsignedLong(step));
    }
    return access.opcode() == Opcode.EXTRACT_VALUE
        ? FunctionCode.EXTRACT_VALUE
        : FunctionCode.INSERT_VALUE;
  }
}
