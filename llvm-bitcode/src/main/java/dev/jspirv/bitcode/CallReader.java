package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.TailCall;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.upgrade.Upgrader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes calls of all three kinds, with the operand bundles that precede them. */
final class CallReader {
  private static final Value[] NO_SUCCESSORS = {};

  private final ReadContext context;
  private final Operands operands;
  private final OperandReader in;
  private final List<Call.Bundle> bundles = new ArrayList<>();
  private final List<Value> bundleOperands = new ArrayList<>();

  CallReader(ReadContext context, OperandReader in) {
    this.context = context;
    this.operands = context.operands;
    this.in = in;
  }

  void readBundle() {
    String tag = ReadContext.entry(context.bundleTags, operands.next(), "bundle tag");
    int start = bundleOperands.size();
    while (operands.hasNext()) {
      if (operands.peek() == FunctionCode.BUNDLE_METADATA) {
        operands.skip(1);
        bundleOperands.add(in.nextArgument(context.module.types().metadata()));
      } else {
        bundleOperands.add(in.nextTyped());
      }
    }
    bundles.add(new Call.Bundle(tag, bundleOperands.size() - start));
  }

  void requireNoBundles() {
    if (!bundles.isEmpty()) {
      throw new MalformedBitcodeException("an operand bundle has no call");
    }
  }

  Call readCall() {
    long attributes = operands.next();
    long bits = operands.next();
    long flags = (bits & FunctionCode.CALL_HAS_FLAGS) != 0 ? operands.next() : 0;
    Call call =
        readRest(
            Opcode.CALL, attributes, bits >>> FunctionCode.CALL_CONVENTION_SHIFT, NO_SUCCESSORS);
    call.setFlags(OperatorCodec.decodeFlags(Opcode.CALL, flags));
    if ((bits & FunctionCode.CALL_NO_TAIL) != 0) {
      call.setTailCall(TailCall.NO_TAIL);
    } else if ((bits & FunctionCode.CALL_MUST_TAIL) != 0) {
      call.setTailCall(TailCall.MUST_TAIL);
    } else if ((bits & FunctionCode.CALL_TAIL) != 0) {
      call.setTailCall(TailCall.TAIL);
    }
    return call;
  }

  Call readInvoke() {
    long attributes = operands.next();
    long convention = operands.next();
    Value[] successors = {in.nextBlock(), in.nextBlock()};
    return readRest(Opcode.INVOKE, attributes, convention, successors);
  }

  Call readCallBranch() {
    long attributes = operands.next();
    long convention = operands.next() >>> FunctionCode.CALL_CONVENTION_SHIFT;
    BasicBlock fallThrough = in.nextBlock();
    Value[] successors = new Value[1 + operands.nextBelow(operands.size(), "number of blocks")];
    successors[0] = fallThrough;
    for (int i = 1; i < successors.length; i++) {
      successors[i] = in.nextBlock();
    }
    return readRest(Opcode.CALL_BR, attributes, convention, successors);
  }

  /** Takes the signature, the callee and the arguments. */
  private Call readRest(Opcode opcode, long attributes, long convention, Value[] successors) {
    FunctionType signature = context.types.signature(operands.next());
    Value callee = in.nextTyped();
    Value[] values = readArguments(signature, bundleOperands.size() + successors.length + 1);
    int at = values.length - 1 - successors.length;
    System.arraycopy(successors, 0, values, at, successors.length);
    for (int i = bundleOperands.size() - 1; i >= 0; i--) {
      values[--at] = bundleOperands.get(i);
    }
    values[values.length - 1] = callee;

    Call call = new Call(context.module, opcode, signature, values);
    if (successors.length != 0 || !bundles.isEmpty()) {
      call.setLayout(bundles, successors.length);
      bundles.clear();
      bundleOperands.clear();
    }
    call.setAttributes(context.attributes.list(attributes));
    call.setCallingConvention((int) convention & FunctionCode.CALL_CONVENTION_MASK);
    if (Upgrader.mayChange(call)) {
      context.calls.add(call);
    }
    return call;
  }

  /** Returns the arguments, in an array with room for so many more operands. */
  private Value[] readArguments(FunctionType signature, int room) {
    List<Type> parameters = signature.parameters();
    int count = parameters.size();
    int most = operands.remaining();
    if (most < count || (most > count && !signature.isVariadic())) {
      throw new MalformedBitcodeException("a call has the wrong number of arguments");
    }
    Value[] values = new Value[most + room];
    for (int i = 0; i < count; i++) {
      values[i] = in.nextArgument(parameters.get(i));
    }
    while (operands.hasNext()) {
      values[count++] = in.nextTyped();
    }
    return count == most ? values : Arrays.copyOf(values, count + room);
  }
}
