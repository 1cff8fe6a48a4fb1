package dev.jspirv.ir;

import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code call}, {@code invoke} or {@code callbr}. Its operands are the arguments, the operands of
 * each bundle, the successors and, last, the callee.
 */
public final class Call extends Instruction {
  /** An operand bundle's tag, and how many of the call's operands it has. */
  public record Bundle(String tag, int size) {}

  private final FunctionType signature;
  private int callingConvention = CallingConvention.C;
  private TailCall tailCall = TailCall.NONE;
  private AttributeList attributes = AttributeList.EMPTY;
  private List<Bundle> bundles = List.of();
  private int successorCount;
  private int trailingOperands = 1;

  public Call(IrModule module, Opcode opcode, FunctionType signature, Value... operands) {
    super(module, opcode, signature.result(), operands);
    this.signature = signature;
  }

  /** Says which operands between the arguments and the callee are what. */
  public void setLayout(List<Bundle> bundles, int successorCount) {
    this.bundles = List.copyOf(bundles);
    this.successorCount = successorCount;
    trailingOperands = successorCount + 1;
    for (Bundle bundle : bundles) {
      trailingOperands += bundle.size();
    }
  }

  public FunctionType signature() {
    return signature;
  }

  public Value callee() {
    return operand(operandCount() - 1);
  }

  public void setCallee(Value callee) {
    setOperand(operandCount() - 1, callee);
  }

  /** The callee, if it is a function and is called with its own signature. */
  public @Nullable Function calledFunction() {
    return callee() instanceof Function function && function.signature().equals(signature)
        ? function
        : null;
  }

  public int argumentCount() {
    return operandCount() - trailingOperands;
  }

  public Value argument(int position) {
    return operand(position);
  }

  /** A copy of the arguments. */
  public Value[] arguments() {
    return operands(0, argumentCount());
  }

  public List<Bundle> bundles() {
    return bundles;
  }

  @Override
  int otherSuccessorCount() {
    return successorCount;
  }

  public int callingConvention() {
    return callingConvention;
  }

  public void setCallingConvention(int callingConvention) {
    this.callingConvention = callingConvention;
  }

  public TailCall tailCall() {
    return tailCall;
  }

  public void setTailCall(TailCall tailCall) {
    this.tailCall = tailCall;
  }

  public AttributeList attributes() {
    return attributes;
  }

  public void setAttributes(AttributeList attributes) {
    this.attributes = attributes;
  }

  @Override
  Instruction sameOperation(IrModule module, Type type, Value[] operands) {
    Call copy = new Call(module, opcode(), signatureFor(module, type, operands), operands);
    copy.setLayout(bundles, successorCount);
    copy.callingConvention = callingConvention;
    copy.tailCall = tailCall;
    copy.attributes = attributes;
    return copy;
  }

  private FunctionType signatureFor(IrModule module, Type result, Value[] operands) {
    int fixed =
        signature.isVariadic() ? signature.parameterCount() : operands.length - trailingOperands;
    List<Type> parameters = new ArrayList<>(fixed);
    for (int i = 0; i < fixed; i++) {
      parameters.add(operands[i].type());
    }
    return module.types().function(result, parameters, signature.isVariadic());
  }
}
