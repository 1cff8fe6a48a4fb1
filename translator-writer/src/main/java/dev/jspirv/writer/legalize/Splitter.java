package dev.jspirv.writer.legalize;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.InlineAsm;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rids a module of one family of types, the leaves.
 *
 * <p>Within a function, a value of a leaf type becomes several values, its parts, and a subclass
 * says how each operation acts on those. Where one value is needed, in an aggregate, an argument or
 * a result, the parts are packed into the leaf's stand-in. An aggregate that holds leaves has a
 * single part: its own stand-in.
 */
abstract class Splitter extends StorageTypes {
  static final Value[] NO_PARTS = {};

  final Target target;

  private final Map<Value, Value[]> parts = new HashMap<>();
  private final List<Phi> phis = new ArrayList<>();

  /** For each function whose signature changed, the function that it replaced. */
  private final Map<Value, Function> originals = new HashMap<>();

  Splitter(Target target) {
    super(target.module());
    this.target = target;
  }

  abstract List<Type> partTypes(Type leaf);

  abstract Value[] constantParts(Constant constant);

  abstract Value pack(Type leaf, Value[] parts);

  abstract Value[] unpack(Type leaf, Value packed);

  /**
   * Computes an instruction that has a leaf as an operand or result. Returns the parts of its
   * result, which for a type other than a leaf is the result alone.
   */
  abstract Value[] lower(Instruction at);

  /** Whether a function's types are fixed from outside, so that calls of it must be lowered. */
  boolean keepsSignature(Function function) {
    return Builtins.isBuiltin(function);
  }

  /** The refusal of an instruction that cannot be computed from parts. */
  final IrException cannotLower(Instruction at) {
    Type culprit = at.type();
    for (int i = 0; i < at.operandCount() && !changes(culprit); i++) {
      culprit = at.operand(i).type();
    }
    String message =
        target.isOdd(culprit) ? Target.unsupported(culprit) : "SPIR-V has no type like " + culprit;
    return new IrException(message + "\nThis operation cannot be legalized.", at);
  }

  final void run() {
    int firstNewValue = module.valueCount();
    MemoryRetyping.run(this);
    changeSignatures();
    List<Function> rewritten = new ArrayList<>();
    for (Function function : module.functions()) {
      if (!function.isDeclaration() && (originals.containsKey(function) || involves(function))) {
        split(function);
        rewritten.add(function);
      }
    }
    DeadCode.sweep(module, rewritten, firstNewValue);
  }

  private void changeSignatures() {
    Map<Function, FunctionType> signatures = new LinkedHashMap<>();
    for (Function function : module.functions()) {
      FunctionType old = function.signature();
      List<Type> parameters = new ArrayList<>();
      for (Type parameter : old.parameters()) {
        parameters.add(function.isKernel() ? kernelStorage(parameter) : storage(parameter));
      }
      FunctionType signature =
          module.types().function(storage(old.result()), parameters, old.isVariadic());
      if (!signature.equals(old) && !keepsSignature(function)) {
        function.setAttributes(withoutStale(function.attributes(), old));
        signatures.put(function, signature);
      }
    }
    Signatures.change(module, signatures);
    for (Function function : signatures.keySet()) {
      originals.put(function.current(), function);
    }
  }

  /** A kernel cannot take an array, but it can take a struct that holds one. */
  private Type kernelStorage(Type type) {
    boolean becomesArray = isLeaf(type) && storage(type) instanceof ArrayType;
    return becomesArray
        ? module.types().literalStruct(List.of(storage(type)), false)
        : storage(type);
  }

  /** What attributes said of a value, such as its range or extension, is untrue of its stand-in. */
  private AttributeList withoutStale(AttributeList attributes, FunctionType old) {
    AttributeList result =
        isRecast(old.result()) ? attributes.withResult(AttributeSet.EMPTY) : attributes;
    for (int i = 0; i < old.parameters().size(); i++) {
      if (isRecast(old.parameters().get(i))) {
        result = result.withParameter(i, AttributeSet.EMPTY);
      }
    }
    return result;
  }

  private boolean isRecast(Type type) {
    return changes(type) && !type.isPointer();
  }

  /** How many operands are data, which a function that is called by name is not. */
  private static int dataCount(Instruction at) {
    return at.operandCount()
        - (at instanceof Call call && call.callee() instanceof Function ? 1 : 0);
  }

  private boolean involves(Function function) {
    for (BasicBlock block : function) {
      for (Instruction at = block.first(); at != null; at = at.next()) {
        if (involves(at)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean involves(Instruction at) {
    boolean found = changes(at.type());
    for (int i = 0; i < dataCount(at) && !found; i++) {
      found = changes(at.operand(i).type());
    }
    return found;
  }

  private void split(Function function) {
    ControlFlowGraph graph = Edges.removeUnreachableBlocks(function);
    Function original = originals.getOrDefault(function, function);
    int firstNewValue = module.valueCount();
    code.moveBefore(requireNonNull(function.entry().first()));
    for (Argument old : original.arguments()) {
      Argument argument = function.arguments().get(old.position());
      if (changes(argument.type()) && !isLeaf(argument.type())) {
        throw new IrException("a kernel cannot take " + argument.type() + " here", argument);
      }
      boolean wrapped =
          function.isKernel() && !kernelStorage(old.type()).equals(storage(old.type()));
      define(old, fromPacked(old.type(), wrapped ? code.extractValue(argument, 0) : argument));
    }
    for (BasicBlock block : graph.reversePostOrder()) {
      for (Instruction at : block) {
        if (at.index() < firstNewValue && involves(at)) {
          code.moveAfter(at);
          Value[] result = rewrite(at);
          at.erase();
          define(at, result);
        }
      }
    }
    completePhis();
    // Debug records may still name an old argument, of which no single value is left to show.
    for (Argument old : original.arguments()) {
      if (changes(old.type()) && !original.equals(function)) {
        old.replaceWith(module.constants().poison(old.type()));
      }
    }
    parts.clear();
  }

  private void define(Value old, Value[] result) {
    if (changes(old.type())) {
      parts.put(old, result);
    } else if (!old.type().isVoid()) {
      old.replaceWith(result[0]);
    }
    if (result.length == 1 && result[0] instanceof Instruction heir && heir.name() == null) {
      heir.named(old.name());
    }
  }

  /** The parts of an operand. One of a type that stays has itself as its only part. */
  final Value[] partsOf(Value value) {
    if (!changes(value.type())) {
      return new Value[] {value};
    }
    if (value instanceof Constant constant) {
      return isLeaf(value.type())
          ? constantParts(constant)
          : new Value[] {storedConstant(constant)};
    }
    return requireNonNull(parts.get(value));
  }

  private Value packed(Value value) {
    if (value instanceof Constant constant && changes(value.type())) {
      return storedConstant(constant);
    }
    return isLeaf(value.type()) ? pack(value.type(), partsOf(value)) : partsOf(value)[0];
  }

  private Value[] fromPacked(Type type, Value packed) {
    return isLeaf(type) ? unpack(type, packed) : new Value[] {packed};
  }

  private Value[] rewrite(Instruction at) {
    return switch (at.opcode()) {
      case PHI -> beginPhi((Phi) at);
      case EXTRACT_VALUE, INSERT_VALUE -> accessMember((MemberAccess) at);
      case RET -> onPacked(at);
      case CALL -> call((Call) at);
      case LOAD, SELECT, FREEZE -> isLeaf(at.type()) ? lower(at) : onPacked(at);
      case STORE ->
          isLeaf(at.operand(0).type()) || isLeaf(at.operand(1).type()) ? lower(at) : onPacked(at);
      default -> lower(at);
    };
  }

  /** The same operation on stand-ins. */
  final Value[] onPacked(Instruction at) {
    return fromPacked(at.type(), copyOnPacked(at));
  }

  private Instruction copyOnPacked(Instruction at) {
    Value[] operands = at.operands();
    for (int i = 0; i < dataCount(at); i++) {
      operands[i] = packed(operands[i]);
    }
    return code.copyOf(at, storage(at.type()), operands);
  }

  private Value[] call(Call call) {
    if (call.callee() instanceof InlineAsm) {
      throw cannotLower(call);
    }
    if (call.callee() instanceof Function callee && keepsSignature(callee)) {
      return lower(call);
    }
    Call copy = (Call) copyOnPacked(call);
    copy.setAttributes(withoutStale(call.attributes(), call.signature()));
    return fromPacked(call.type(), copy);
  }

  private Value[] accessMember(MemberAccess at) {
    int[] path = at.path().clone();
    Type type = at.operand(0).type();
    for (int i = 0; i < path.length; i++) {
      path[i] = position(type, at.path()[i]);
      type = type.member(at.path()[i]);
    }
    if (at.opcode() == Opcode.INSERT_VALUE) {
      return new Value[] {code.insertValue(packed(at.operand(0)), packed(at.operand(1)), path)};
    }
    Value inserted = justInserted(at);
    return inserted != null
        ? partsOf(inserted)
        : fromPacked(type, code.extractValue(packed(at.operand(0)), path));
  }

  /** Spares the pair that an intrinsic returned from being packed only to be taken apart again. */
  private static @Nullable Value justInserted(MemberAccess extraction) {
    Value aggregate = extraction.operand(0);
    for (int i = 0; i < 2 && aggregate instanceof MemberAccess access; i++) {
      if (access.opcode() != Opcode.INSERT_VALUE) {
        return null;
      }
      if (access.path()[0] == extraction.path()[0]) {
        return Arrays.equals(access.path(), extraction.path()) ? access.operand(1) : null;
      }
      aggregate = access.operand(0);
    }
    return null;
  }

  private Value[] beginPhi(Phi phi) {
    List<Type> types = isLeaf(phi.type()) ? partTypes(phi.type()) : List.of(storage(phi.type()));
    Value[] result = new Value[types.size()];
    for (int i = 0; i < result.length; i++) {
      result[i] = code.phi(types.get(i));
    }
    phis.add(phi);
    return result;
  }

  private void completePhis() {
    for (Phi phi : phis) {
      Value[] result = partsOf(phi);
      for (int edge = 0; edge < phi.incomingCount(); edge++) {
        Value[] incoming = partsOf(phi.incomingValue(edge));
        for (int i = 0; i < result.length; i++) {
          ((Phi) result[i]).addIncoming(incoming[i], phi.incomingBlock(edge));
        }
      }
    }
    phis.clear();
  }
}
