package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;

/** Writes calls of all three kinds, after their operand bundles. */
final class CallWriter {
  private final WriteContext context;
  private final BitstreamWriter out;
  private final Operands operands;
  private final FunctionLayouts layouts;
  private final OperandWriter values;

  CallWriter(WriteContext context, FunctionLayouts layouts, OperandWriter values) {
    this.context = context;
    this.out = context.out;
    this.operands = out.operands();
    this.layouts = layouts;
    this.values = values;
  }

  void write(Call call) {
    if (!call.bundles().isEmpty()) {
      writeBundles(call);
    }
    operands.add(context.attributes.id(call.attributes()));
    if (call.opcode() == Opcode.INVOKE) {
      operands.add(call.callingConvention() | FunctionCode.INVOKE_EXPLICIT_TYPE);
      values.addBlock(call.successor(0));
      values.addBlock(call.successor(1));
      addCalleeAndArguments(call);
      out.emit(FunctionCode.INVOKE);
    } else if (call.opcode() == Opcode.CALL_BR) {
      operands.add(markers(call));
      values.addBlock(call.successor(0));
      operands.add(call.successorCount() - 1);
      for (int i = 1; i < call.successorCount(); i++) {
        values.addBlock(call.successor(i));
      }
      addCalleeAndArguments(call);
      out.emit(FunctionCode.CALL_BR);
    } else {
      int flags = OperatorCodec.encodeFlags(Opcode.CALL, call.flags());
      if (flags == 0) {
        operands.add(markers(call));
      } else {
        operands.add(markers(call) | FunctionCode.CALL_HAS_FLAGS).add(flags);
      }
      addCalleeAndArguments(call);
      out.emit(layouts.call);
    }
  }

  private static int markers(Call call) {
    int tail =
        switch (call.tailCall()) {
          case NONE -> 0;
          case TAIL -> FunctionCode.CALL_TAIL;
          case MUST_TAIL -> FunctionCode.CALL_TAIL | FunctionCode.CALL_MUST_TAIL;
          case NO_TAIL -> FunctionCode.CALL_NO_TAIL;
        };
    return call.callingConvention() << FunctionCode.CALL_CONVENTION_SHIFT
        | FunctionCode.CALL_EXPLICIT_TYPE
        | tail;
  }

  private void addCalleeAndArguments(Call call) {
    values.addType(call.signature());
    values.addTyped(call.callee());
    int fixed = call.signature().parameterCount();
    for (int i = 0; i < call.argumentCount(); i++) {
      if (i < fixed) {
        values.addArgument(call.argument(i));
      } else {
        values.addTyped(call.argument(i));
      }
    }
  }

  private void writeBundles(Call call) {
    int position = call.argumentCount();
    for (Call.Bundle bundle : call.bundles()) {
      operands.add(context.bundleTags.id(bundle.tag()));
      for (int i = 0; i < bundle.size(); i++) {
        Value operand = call.operand(position++);
        if (operand.kind() == ValueKind.METADATA) {
          operands.add(FunctionCode.BUNDLE_METADATA);
          values.addArgument(operand);
        } else {
          values.addTyped(operand);
        }
      }
      out.emit(FunctionCode.BUNDLE);
    }
  }
}
