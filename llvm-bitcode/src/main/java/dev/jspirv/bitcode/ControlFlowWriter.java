package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.type.ArrayType;

/** Lays out the terminators other than calls, and the pads of exception handling. */
final class ControlFlowWriter {
  private final Operands operands;
  private final OperandWriter values;

  ControlFlowWriter(Operands operands, OperandWriter values) {
    this.operands = operands;
    this.values = values;
  }

  /** Adds the operands of an instruction's record, and returns its code. */
  int describe(Instruction instruction) {
    return switch (instruction.opcode()) {
      case BR -> {
        addSuccessors(instruction);
        if (instruction.operandCount() > 1) {
          values.add(instruction.operand(0));
        }
        yield FunctionCode.BR;
      }
      case RET, RESUME -> {
        values.addTyped(instruction, 0);
        yield instruction.opcode() == Opcode.RET ? FunctionCode.RET : FunctionCode.RESUME;
      }
      case SWITCH -> describeSwitch(instruction);
      case UNREACHABLE -> FunctionCode.UNREACHABLE;
      case INDIRECT_BR -> {
        values.addType(instruction.operand(0).type());
        yield describeJump(instruction, FunctionCode.INDIRECT_BR);
      }
      case CLEANUP_RET -> describeJump(instruction, FunctionCode.CLEANUP_RET);
      case CATCH_RET -> describeJump(instruction, FunctionCode.CATCH_RET);
      case CATCH_SWITCH -> {
        values.add(instruction.operand(0));
        boolean unwinds = instruction.has(Flags.HAS_UNWIND_DESTINATION);
        operands.add(instruction.successorCount() - (unwinds ? 1 : 0));
        addSuccessors(instruction);
        yield FunctionCode.CATCH_SWITCH;
      }
      case CATCH_PAD -> describePad(instruction, FunctionCode.CATCH_PAD);
      case CLEANUP_PAD -> describePad(instruction, FunctionCode.CLEANUP_PAD);
      case LANDING_PAD -> describeLandingPad(instruction);
      default -> throw new IllegalArgumentException(instruction.opcode().keyword());
    };
  }

  private void addSuccessors(Instruction instruction) {
    for (int i = 0; i < instruction.successorCount(); i++) {
      values.addBlock(instruction.successor(i));
    }
  }

  private int describeJump(Instruction jump, int code) {
    values.add(jump.operand(0));
    addSuccessors(jump);
    return code;
  }

  private int describeSwitch(Instruction dispatch) {
    values.addType(dispatch.operand(0).type());
    values.add(dispatch.operand(0));
    values.addBlock(dispatch.operand(1));
    for (int i = 2; i < dispatch.operandCount(); i += 2) {
      values.addAbsolute(dispatch.operand(i));
      values.addBlock(dispatch.operand(i + 1));
    }
    return FunctionCode.SWITCH;
  }

  private int describePad(Instruction pad, int code) {
    values.add(pad.operand(0));
    operands.add(pad.operandCount() - 1);
    values.addTyped(pad, 1);
    return code;
  }

  private int describeLandingPad(Instruction pad) {
    values.addType(pad.type());
    operands.add(pad.has(Flags.CLEANUP)).add(pad.operandCount());
    for (int i = 0; i < pad.operandCount(); i++) {
      boolean isFilter = pad.operand(i).type() instanceof ArrayType;
      operands.add(isFilter);
      values.addTyped(pad.operand(i));
    }
    return FunctionCode.LANDING_PAD;
  }
}
