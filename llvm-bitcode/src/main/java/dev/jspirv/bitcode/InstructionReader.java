package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;

/** Makes an instruction from its record. */
final class InstructionReader {
  final CallReader calls;
  private final MemoryReader memory;
  private final ControlFlowReader controlFlow;
  private final IrModule module;
  private final Operands operands;
  private final TypeReader types;
  private final OperandReader in;

  InstructionReader(ReadContext context, OperandReader in) {
    this.module = context.module;
    this.operands = context.operands;
    this.types = context.types;
    this.in = in;
    this.calls = new CallReader(context, in);
    this.memory = new MemoryReader(context, in);
    this.controlFlow = new ControlFlowReader(context, in);
  }

  Instruction read(int code) {
    return switch (code) {
      case FunctionCode.BINARY -> readBinary();
      case FunctionCode.UNARY -> {
        Value operand = in.nextTyped();
        yield flagged(make(OperatorCodec.unary(operands.next()), operand.type(), operand));
      }
      case FunctionCode.CAST -> readCast();
      case FunctionCode.COMPARE -> readCompare();
      case FunctionCode.SELECT -> readSelect();
      case FunctionCode.PHI -> readPhi();
      case FunctionCode.FREEZE -> {
        Value operand = in.nextTyped();
        yield make(Opcode.FREEZE, operand.type(), operand);
      }
      case FunctionCode.EXTRACT_ELEMENT, FunctionCode.INSERT_ELEMENT, FunctionCode.SHUFFLE ->
          readVectorOperation(code);
      case FunctionCode.EXTRACT_VALUE -> readExtractValue();
      case FunctionCode.INSERT_VALUE -> readInsertValue();
      case FunctionCode.VA_ARG -> {
        Value list = in.next(types.next());
        yield make(Opcode.VA_ARG, types.next(), list);
      }
      case FunctionCode.ALLOCA -> memory.readAlloca();
      case FunctionCode.GEP -> memory.readGetElementPtr();
      case FunctionCode.LOAD -> memory.readLoad(false);
      case FunctionCode.ATOMIC_LOAD -> memory.readLoad(true);
      case FunctionCode.STORE -> memory.readStore(false);
      case FunctionCode.ATOMIC_STORE -> memory.readStore(true);
      case FunctionCode.CMPXCHG -> memory.readCompareExchange();
      case FunctionCode.ATOMIC_RMW, FunctionCode.OLD_ATOMIC_RMW -> memory.readReadModifyWrite();
      case FunctionCode.FENCE -> memory.readFence();
      case FunctionCode.CALL -> calls.readCall();
      case FunctionCode.INVOKE -> calls.readInvoke();
      case FunctionCode.CALL_BR -> calls.readCallBranch();
      default -> controlFlow.read(code);
    };
  }

  private Instruction make(Opcode opcode, Type type, Value... values) {
    return new Instruction(module, opcode, type, values);
  }

  /** Takes the flags, which a record leaves out if there are none. */
  private Instruction flagged(Instruction instruction) {
    instruction.setFlags(OperatorCodec.decodeFlags(instruction.opcode(), operands.nextOr(0)));
    return instruction;
  }

  private Instruction readBinary() {
    Value left = in.nextTyped();
    Type type = left.type();
    Value right = in.next(type);
    return flagged(make(OperatorCodec.binary(operands.next(), type), type, left, right));
  }

  private Instruction readCast() {
    Value operand = in.nextTyped();
    Type type = types.next();
    return flagged(make(OperatorCodec.cast(operands.next()), type, operand));
  }

  private Instruction readCompare() {
    Value left = in.nextTyped();
    Value right = in.next(left.type());
    return flagged(new Compare(module, OperatorCodec.predicate(operands.next()), left, right));
  }

  private Instruction readSelect() {
    Value ifTrue = in.nextTyped();
    Value ifFalse = in.next(ifTrue.type());
    return flagged(make(Opcode.SELECT, ifTrue.type(), in.nextTyped(), ifTrue, ifFalse));
  }

  private Instruction readPhi() {
    Type type = types.next();
    Value[] edges = new Value[operands.remaining() & ~1];
    for (int i = 0; i < edges.length; i += 2) {
      edges[i] = in.nextSigned(type);
      edges[i + 1] = in.nextBlock();
    }
    return flagged(new Phi(module, type, edges));
  }

  private Instruction readVectorOperation(int code) {
    Value vector = in.nextTyped();
    Type type = vector.type();
    if (!type.isVector()) {
      throw new MalformedBitcodeException("a vector is needed");
    }
    if (code == FunctionCode.EXTRACT_ELEMENT) {
      return make(Opcode.EXTRACT_ELEMENT, type.scalar(), vector, in.nextTyped());
    }
    if (code == FunctionCode.INSERT_ELEMENT) {
      return make(Opcode.INSERT_ELEMENT, type, vector, in.next(type.scalar()), in.nextTyped());
    }
    Value other = in.next(type);
    Value mask = in.nextTyped();
    Type result = module.types().withScalar(mask.type(), type.scalar());
    return make(Opcode.SHUFFLE_VECTOR, result, vector, other, mask);
  }

  private Instruction readExtractValue() {
    Value aggregate = in.nextTyped();
    int[] path = readPath();
    Type member = memberType(aggregate, path);
    return new MemberAccess(module, Opcode.EXTRACT_VALUE, member, path, aggregate);
  }

  private Instruction readInsertValue() {
    Value aggregate = in.nextTyped();
    Value member = in.nextTyped();
    int[] path = readPath();
    if (!memberType(aggregate, path).equals(member.type())) {
      throw new MalformedBitcodeException("an operand has the wrong type");
    }
    return new MemberAccess(module, Opcode.INSERT_VALUE, aggregate.type(), path, aggregate, member);
  }

  private int[] readPath() {
    int[] path = new int[Math.max(1, operands.remaining())];
    for (int i = 0; i < path.length; i++) {
      path[i] = (int) operands.next();
    }
    return path;
  }

  private static Type memberType(Value aggregate, int[] path) {
    Type member = MemberAccess.memberType(aggregate.type(), path);
    if (member == null) {
      throw new MalformedBitcodeException("the indices do not lead to a member");
    }
    return member;
  }
}
