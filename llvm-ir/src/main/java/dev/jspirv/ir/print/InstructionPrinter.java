package dev.jspirv.ir.print;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.TailCall;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;

/** Writes instructions, without their indentation and attachments. */
final class InstructionPrinter {
  private static final String NEXT_LINE = "\n          ";

  private final Printers printers;
  private final Text out;
  private final TypePrinter types;
  private final OperandPrinter operands;

  InstructionPrinter(Printers printers) {
    this.printers = printers;
    this.out = printers.out;
    this.types = printers.types;
    this.operands = printers.operands;
  }

  void print(Instruction instruction) {
    if (!instruction.type().isVoid()) {
      operands.value(instruction).add(" = ");
    }
    if (instruction instanceof Call call) {
      call(call);
      return;
    }
    out.add(instruction.opcode().keyword());
    if (instruction instanceof MemoryAccess access) {
      memoryAccess(access);
    } else {
      operands.flags(instruction.flags());
      afterFlags(instruction);
    }
  }

  private void afterFlags(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode != Opcode.UNREACHABLE) {
      out.add(' ');
    }
    if (opcode.isBinary()) {
      pair(instruction);
    } else if (opcode.isCast()) {
      operands.typed(instruction.operand(0)).add(" to ");
      types.type(instruction.type());
    } else {
      other(instruction);
    }
  }

  private void other(Instruction instruction) {
    int count = instruction.operandCount();
    switch (instruction.opcode()) {
      case ICMP, FCMP -> {
        out.keyword(((Compare) instruction).predicate().keyword());
        pair(instruction);
      }
      case GET_ELEMENT_PTR -> {
        types.type(((GetElementPtr) instruction).sourceType()).comma();
        list(instruction, 0, count);
      }
      case ALLOCA -> alloca((Alloca) instruction);
      case PHI -> phi((Phi) instruction);
      case RET -> list(instruction, 0, count).add(count == 0 ? "void" : "");
      case SWITCH -> cases(instruction);
      case INDIRECT_BR -> {
        operands.typed(instruction.operand(0)).add(", [");
        list(instruction, 1, count).add(']');
      }
      case SHUFFLE_VECTOR -> {
        list(instruction, 0, 2).comma();
        operands.mask(instruction.operand(2));
      }
      case EXTRACT_VALUE, INSERT_VALUE -> {
        list(instruction, 0, count);
        for (int step : ((MemberAccess) instruction).path()) {
          out.comma().number(Integer.toUnsignedLong(step));
        }
      }
      case VA_ARG -> {
        list(instruction, 0, count).comma();
        types.type(instruction.type());
      }
      case LANDING_PAD -> landingPad(instruction);
      case CATCH_PAD, CLEANUP_PAD, CATCH_SWITCH -> pad(instruction);
      case CATCH_RET, CLEANUP_RET -> padExit(instruction);
      default -> list(instruction, 0, count);
    }
  }

  /** Writes two operands that share a type. */
  private void pair(Instruction instruction) {
    operands.typed(instruction.operand(0)).comma();
    operands.value(instruction.operand(1));
  }

  private Text list(Instruction instruction, int from, int to) {
    for (int i = from; i < to; i++) {
      out.separate(i - from);
      operands.typed(instruction.operand(i));
    }
    return out;
  }

  private void phi(Phi phi) {
    types.type(phi.type()).add(' ');
    for (int edge = 0; edge < phi.incomingCount(); edge++) {
      out.separate(edge).add("[ ");
      operands.value(phi.incomingValue(edge)).comma();
      operands.value(phi.incomingBlock(edge)).add(" ]");
    }
  }

  private void cases(Instruction instruction) {
    list(instruction, 0, 2).add(" [");
    for (int i = 2; i < instruction.operandCount(); i += 2) {
      out.add("\n    ");
      list(instruction, i, i + 2);
    }
    out.add("\n  ]");
  }

  // Memory

  private void alloca(Alloca alloca) {
    if (alloca.flags() != 0) {
      Vocabulary.ALLOCA_FLAGS.write(alloca.flags(), "", " ", out);
      out.add(' ');
    }
    types.type(alloca.allocatedType());
    if (alloca.isArray() || !alloca.count().type().isInteger(32)) {
      out.comma();
      operands.typed(alloca.count());
    }
    out.add(", align ").number(alloca.alignment());
    if (alloca.type() instanceof PointerType pointer && pointer.addressSpace() != 0) {
      out.add(", addrspace(").number(pointer.addressSpace()).add(')');
    }
  }

  private void memoryAccess(MemoryAccess access) {
    Opcode opcode = access.opcode();
    if (opcode == Opcode.FENCE) {
      atomicity(access);
      return;
    }
    if (access.isAtomic() && (opcode == Opcode.LOAD || opcode == Opcode.STORE)) {
      out.add(" atomic");
    }
    if (access.flags() != 0) {
      out.add(access.has(Flags.WEAK) ? " weak" : "");
      out.add(access.has(Flags.VOLATILE) ? " volatile" : "");
    }
    out.add(' ');
    if (opcode == Opcode.LOAD) {
      types.type(access.type()).comma();
    } else if (opcode == Opcode.ATOMIC_RMW) {
      out.keyword(access.operation().keyword());
    }
    list(access, 0, access.operandCount());
    if (access.isAtomic()) {
      atomicity(access);
    }
    out.add(", align ").number(access.alignment());
  }

  private void atomicity(MemoryAccess access) {
    if (!access.syncScope().equals(MemoryAccess.SYSTEM_SCOPE)) {
      out.add(" syncscope(").quoted(access.syncScope()).add(')');
    }
    out.add(' ').add(access.ordering().keyword());
    if (access.opcode() == Opcode.CMPXCHG) {
      out.add(' ').add(access.failureOrdering().keyword());
    }
  }

  // Calls

  private void call(Call call) {
    AttributeList attributes = call.attributes();
    FunctionType signature = call.signature();
    out.keyword(call.tailCall().keyword()).add(call.opcode().keyword());
    operands.flags(call.flags());
    printers.callingConvention(call.callingConvention());
    printers.attributes.inline(attributes.result());
    printers.codeAddressSpace(call.callee());
    out.add(' ');
    types.type(signature.isVariadic() ? signature : signature.result()).add(' ');
    operands.value(call.callee()).add('(');
    arguments(call);
    out.add(')');
    printers.group(attributes.function());
    if (!call.bundles().isEmpty()) {
      bundles(call);
    }
    if (call.successorCount() > 0) {
      successors(call);
    }
  }

  private void arguments(Call call) {
    for (int i = 0; i < call.argumentCount(); i++) {
      Value argument = call.argument(i);
      out.separate(i);
      types.type(argument.type());
      printers.attributes.inline(call.attributes().parameter(i));
      out.add(' ');
      operands.value(argument);
    }
    if (call.tailCall() == TailCall.MUST_TAIL
        && call.isInserted()
        && call.function().signature().isVariadic()) {
      out.separate(call.argumentCount()).add("...");
    }
  }

  private void bundles(Call call) {
    int first = call.argumentCount();
    out.add(" [ ");
    for (int i = 0; i < call.bundles().size(); i++) {
      Call.Bundle bundle = call.bundles().get(i);
      out.separate(i).quoted(bundle.tag()).add('(');
      list(call, first, first + bundle.size()).add(')');
      first += bundle.size();
    }
    out.add(" ]");
  }

  private void successors(Call call) {
    boolean invoke = call.opcode() == Opcode.INVOKE;
    out.add(NEXT_LINE).add("to ");
    operands.typed(call.successor(0)).add(invoke ? " unwind " : " [");
    list(call, call.successorOperand(1), call.operandCount() - 1).add(invoke ? "" : "]");
  }

  // Exception handling

  private void landingPad(Instruction pad) {
    types.type(pad.type());
    if (pad.has(Flags.CLEANUP)) {
      out.add(NEXT_LINE).add("cleanup");
    }
    for (int i = 0; i < pad.operandCount(); i++) {
      out.add(NEXT_LINE).add(pad.operand(i).type() instanceof ArrayType ? "filter " : "catch ");
      operands.typed(pad.operand(i));
    }
  }

  private void pad(Instruction pad) {
    int listed = pad.operandCount() - (pad.has(Flags.HAS_UNWIND_DESTINATION) ? 1 : 0);
    out.add("within ");
    operands.value(pad.operand(0)).add(" [");
    list(pad, 1, listed).add(']');
    if (pad.opcode() == Opcode.CATCH_SWITCH) {
      unwindDestination(pad, listed);
    }
  }

  private void padExit(Instruction exit) {
    out.add("from ");
    operands.value(exit.operand(0));
    if (exit.opcode() == Opcode.CLEANUP_RET) {
      unwindDestination(exit, 1);
    } else {
      out.add(" to ");
      operands.typed(exit.operand(1));
    }
  }

  private void unwindDestination(Instruction instruction, int position) {
    int count = instruction.operandCount();
    out.add(position == count ? " unwind to caller" : " unwind ");
    list(instruction, position, count);
  }
}
