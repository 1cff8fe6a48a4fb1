package dev.jspirv.parser;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.TailCall;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.print.Vocabulary;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes calls, one at a time, from the parts that the grammar hands over in the order of text. */
final class CallBuilder {
  private record Assembly(String code, String constraints, int flags) {}

  private final Source source;
  private final IrModule module;
  private final List<Call> all = new ArrayList<>();
  private final ValueStack operands;
  private final AttributeBuilder attributes;
  private final GlobalBuilder globals;
  private final List<Call.Bundle> bundles = new ArrayList<>();

  /** By callee, the signature of its last call, which the next one most likely has too. */
  private final @Nullable FunctionType[] recentSignatures = new FunctionType[1024];

  private int mark;
  private int argumentCount;
  private int callingConvention;
  private AttributeSequence sequence;

  /** The result's type, or the whole signature. */
  private Type writtenType;

  private @Nullable Value callee;
  private @Nullable Assembly assembly;

  CallBuilder(
      Source source,
      IrModule module,
      ValueStack operands,
      AttributeBuilder attributes,
      GlobalBuilder globals) {
    this.source = source;
    this.module = module;
    this.operands = operands;
    this.attributes = attributes;
    this.globals = globals;
    this.sequence = attributes.ofResult(attributes.onResult);
    this.writtenType = module.types().voidType();
  }

  /** The calls so far, in the order of the text. */
  List<Call> all() {
    return all;
  }

  void begin(int callingConvention, AttributeRun result, Type writtenType) {
    this.callingConvention = callingConvention;
    this.sequence = attributes.ofResult(result);
    this.writtenType = writtenType;
    mark = operands.size();
    assembly = null;
    bundles.clear();
  }

  void callee(Value callee) {
    this.callee = callee;
  }

  int assemblyFlag(long word) {
    return source.number(word, Vocabulary.ASSEMBLY_FLAGS, "string constant");
  }

  void assembly(String code, String constraints, int flags) {
    assembly = new Assembly(code, constraints, flags);
  }

  void argument(Value value, AttributeRun run) {
    operands.push(value);
    sequence = sequence.then(run);
  }

  void endArguments(AttributeRun function) {
    argumentCount = operands.size() - mark;
    sequence = sequence.then(function);
  }

  void bundle(String tag, int size) {
    bundles.add(new Call.Bundle(tag, size));
  }

  Call finish(Opcode opcode, TailCall tail, int flags, int successorCount, int offset) {
    FunctionType signature = signature(offset);
    operands.push(
        assembly == null
            ? globals.callee(requireNonNull(callee), signature)
            : module
                .constants()
                .inlineAsm(signature, assembly.code(), assembly.constraints(), assembly.flags()));
    Call call = new Call(module, opcode, signature, operands.pop(mark));
    all.add(call);
    if (successorCount != 0 || !bundles.isEmpty()) {
      call.setLayout(bundles, successorCount);
    }
    call.setCallingConvention(callingConvention);
    call.setTailCall(tail);
    call.setFlags(Operations.flags(opcode, flags, offset));
    attributes.apply(call, sequence);
    return call;
  }

  private FunctionType signature(int offset) {
    if (writtenType instanceof FunctionType signature) {
      checkArguments(signature, offset);
      return signature;
    }
    int slot = callee == null ? 0 : callee.index() & (recentSignatures.length - 1);
    FunctionType signature = recentSignatures[slot];
    if (signature == null || !isImplied(signature)) {
      signature = impliedSignature();
      recentSignatures[slot] = signature;
    }
    return signature;
  }

  private boolean isImplied(FunctionType signature) {
    List<Type> parameters = signature.parameters();
    boolean same = signature.result().equals(writtenType) && parameters.size() == argumentCount;
    for (int i = 0; same && i < argumentCount; i++) {
      same = parameters.get(i).equals(operands.get(mark + i).type());
    }
    return same;
  }

  private FunctionType impliedSignature() {
    Type[] parameters = new Type[argumentCount];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = operands.get(mark + i).type();
    }
    return module.types().function(writtenType, List.of(parameters));
  }

  private void checkArguments(FunctionType signature, int offset) {
    List<Type> parameters = signature.parameters();
    if (argumentCount < parameters.size()) {
      throw new IrException("not enough parameters specified for call", offset);
    }
    if (argumentCount > parameters.size() && !signature.isVariadic()) {
      throw new IrException("too many arguments specified", offset);
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (!operands.get(mark + i).type().equals(parameters.get(i))) {
        throw new IrException(
            "argument is not of expected type '" + parameters.get(i) + "'", offset);
      }
    }
  }
}
