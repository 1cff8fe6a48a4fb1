package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;

/** Makes the terminators other than calls, and the pads of exception handling. */
final class ControlFlowReader {
  private final IrModule module;
  private final Operands operands;
  private final TypeReader types;
  private final OperandReader in;
  private final Type voidType;

  ControlFlowReader(ReadContext context, OperandReader in) {
    this.module = context.module;
    this.operands = context.operands;
    this.types = context.types;
    this.in = in;
    this.voidType = module.types().voidType();
  }

  Instruction read(int code) {
    return switch (code) {
      case FunctionCode.BR -> readBranch();
      case FunctionCode.RET ->
          operands.hasNext() ? make(Opcode.RET, in.nextTyped()) : make(Opcode.RET);
      case FunctionCode.SWITCH -> readSwitch();
      case FunctionCode.UNREACHABLE -> make(Opcode.UNREACHABLE);
      case FunctionCode.INDIRECT_BR -> withBlocks(make(Opcode.INDIRECT_BR, in.next(types.next())));
      case FunctionCode.RESUME -> make(Opcode.RESUME, in.nextTyped());
      case FunctionCode.CLEANUP_RET ->
          operands.size() == 1
              ? make(Opcode.CLEANUP_RET, nextPad())
              : make(Opcode.CLEANUP_RET, nextPad(), in.nextBlock());
      case FunctionCode.CATCH_RET -> make(Opcode.CATCH_RET, nextPad(), in.nextBlock());
      case FunctionCode.CATCH_SWITCH -> readCatchSwitch();
      case FunctionCode.CATCH_PAD -> readPad(Opcode.CATCH_PAD);
      case FunctionCode.CLEANUP_PAD -> readPad(Opcode.CLEANUP_PAD);
      case FunctionCode.LANDING_PAD -> readLandingPad();
      default -> throw new MalformedBitcodeException("unknown kind of instruction " + code);
    };
  }

  private Instruction make(Opcode opcode, Value... values) {
    return new Instruction(module, opcode, voidType, values);
  }

  private Instruction readBranch() {
    BasicBlock ifTrue = in.nextBlock();
    if (!operands.hasNext()) {
      return make(Opcode.BR, ifTrue);
    }
    BasicBlock ifFalse = in.nextBlock();
    return make(Opcode.BR, in.next(module.types().i1()), ifTrue, ifFalse);
  }

  private Instruction readSwitch() {
    Type type = types.next();
    Value[] values = new Value[Math.max(2, operands.remaining() + 1 & ~1)];
    for (int i = 0; i < values.length; i += 2) {
      values[i] = i == 0 ? in.next(type) : in.nextAbsolute(type);
      values[i + 1] = in.nextBlock();
    }
    return make(Opcode.SWITCH, values);
  }

  private Instruction withBlocks(Instruction instruction) {
    while (operands.hasNext()) {
      instruction.addOperand(in.nextBlock());
    }
    return instruction;
  }

  private Type token() {
    return module.types().primitive(TypeKind.TOKEN);
  }

  private Value nextPad() {
    return in.next(token());
  }

  private Instruction readCatchSwitch() {
    Instruction dispatch = new Instruction(module, Opcode.CATCH_SWITCH, token(), nextPad());
    long handlerCount = operands.next();
    dispatch.setFlags(operands.remaining() > handlerCount ? Flags.HAS_UNWIND_DESTINATION : 0);
    return withBlocks(dispatch);
  }

  private Instruction readPad(Opcode opcode) {
    Instruction pad = new Instruction(module, opcode, token(), nextPad());
    for (long left = operands.next(); left != 0; left--) {
      pad.addOperand(in.nextTyped());
    }
    return pad;
  }

  private Instruction readLandingPad() {
    Instruction pad = new Instruction(module, Opcode.LANDING_PAD, types.next());
    pad.setFlags(operands.next() != 0 ? Flags.CLEANUP : 0);
    for (long left = operands.next(); left != 0; left--) {
      operands.skip(1); // The clause's type also tells a filter from a catch.
      pad.addOperand(in.nextTyped());
    }
    return pad;
  }
}
