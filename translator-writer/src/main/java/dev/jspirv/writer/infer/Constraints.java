package dev.jspirv.writer.infer;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.builtin.opencl.Blocks;
import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Demangler;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.ConstantFill;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each value that holds pointers a term, and unifies the terms as the module uses them. */
final class Constraints {
  /** How far a phi may look ahead through other phis. */
  private static final int MAX_LOOKAHEAD = 8;

  private final TypeTable types;
  private final Callees callees;
  private final Terms terms;
  private final DeclaredPointees declared;
  private final BitSet visitedPhis = new BitSet();
  private final BitSet used = new BitSet();
  private final List<Phi> phis = new ArrayList<>();
  private int[] valueTerms;

  Constraints(IrModule module, Callees callees, Terms terms) {
    this.types = module.types();
    this.callees = callees;
    this.terms = terms;
    this.declared = new DeclaredPointees(module, terms);
    valueTerms = new int[module.valueCapacity()];
  }

  void visit(IrModule module) {
    for (Function function : module.functions()) {
      if (isCalledAsFunction(function)) {
        visitSignature(function);
      }
    }
    for (GlobalVariable variable : module.variables()) {
      Constant initializer = variable.initializer();
      if (initializer != null) {
        equate(terms.pointee(term(variable)), initializer);
      }
    }
    for (Function function : module.functions()) {
      for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
        for (Instruction at = block.first(); at != null; at = at.next()) {
          visit(at);
        }
      }
    }
  }

  boolean isUsed(Function function) {
    return used.get(function.index());
  }

  /** The phis that hold pointers. */
  List<Phi> phis() {
    return phis;
  }

  /** The term of a value whose type {@linkplain Terms#varies varies}. */
  private int term(Value value) {
    if (value.index() >= valueTerms.length || valueTerms[value.index()] == 0) {
      assign(value, ownTerm(value));
      if (value instanceof ConstantExpr) {
        visitExpression(value);
      }
    }
    return valueTerms[value.index()];
  }

  void assign(Value value, int term) {
    if (value.index() >= valueTerms.length) {
      valueTerms = Arrays.copyOf(valueTerms, value.index() + 1 + value.index() / 4);
    }
    valueTerms[value.index()] = term;
  }

  /** What a value says of itself, whatever its operands and users are. */
  private int ownTerm(Value value) {
    Type type = value.type();
    if (value instanceof Argument argument) {
      return terms.parameter(signature(argument.function()), argument.position());
    } else if (value instanceof Function function) {
      return terms.pointing(type, declared.content(function, function.signature()));
    } else if (value instanceof GlobalAlias alias && alias.target() instanceof Function function) {
      return terms.pointing(type, signature(function));
    } else if (value instanceof GlobalValue global) {
      return terms.pointing(type, declared.content(global, global.valueType()));
    } else if (value instanceof Alloca alloca) {
      return terms.pointing(type, declared.content(alloca, alloca.allocatedType()));
    } else if (value instanceof Call call && isDirect(call)) {
      return terms.result(signature(call.callee()));
    } else if (value instanceof MemberAccess member && !Terms.varies(member.operand(0).type())) {
      return terms.ground(type);
    } else if (Operands.is(value, Opcode.GET_ELEMENT_PTR)) {
      Type indexed = Operands.indexedType(value);
      boolean varies = Terms.varies(Operands.sourceType(value));
      return terms.pointing(type, varies ? terms.fresh(indexed) : terms.ground(indexed));
    }
    return terms.fresh(type);
  }

  private boolean isDirect(Call call) {
    Function callee = call.calledFunction();
    return callee != null && isCalledAsFunction(callee);
  }

  /** An unknown intrinsic, if it is allowed, is imported as any other function is. */
  private boolean isCalledAsFunction(Function function) {
    Intrinsic intrinsic = callees.intrinsic(function);
    return (intrinsic == null || intrinsic == Intrinsic.OTHER) && callees.builtin(function) == null;
  }

  private int signature(Value function) {
    return terms.pointee(term(function));
  }

  private void visitSignature(Function function) {
    if (Callees.isSamplerInitializer(function) && function.signature().result().isPointer()) {
      Type sampler = KernelArguments.handle(Op.TypeSampler, List.of(), types);
      int result = terms.result(signature(function));
      terms.unify(result, terms.handle(function.signature().result(), sampler));
    }
    // Modules that are to be linked must agree on a signature, and all they share is the name.
    List<CType> mangled = null;
    for (Argument argument : function.arguments()) {
      if (!argument.type().isPointer()) {
        continue;
      }
      Type stated = statedPointee(argument.attributes());
      if (stated != null) {
        point(argument, terms.fresh(stated));
      } else if (Blocks.takesBytes(argument)) {
        point(argument, terms.ground(types.i8()));
      } else if (function.isKernel()) {
        require(argument, KernelArguments.handleOf(argument));
      } else if (!function.hasLocalLinkage()) {
        mangled = mangled == null ? Demangler.parameters(function.symbol()) : mangled;
        if (mangled.size() == function.arguments().size()) {
          requireNamed(argument, mangled.get(argument.position()));
        }
      }
    }
  }

  /**
   * C++ names a generic pointer without its address space. As in llvm-spirv, it then points to
   * bytes, on which modules agree as well.
   */
  private void requireNamed(Argument argument, CType named) {
    Type type = TypeBridge.toIr(named, types);
    if (type instanceof TypedPointerType pointer
        && pointer.addressSpace() == AddressSpaces.PRIVATE
        && ((PointerType) argument.type()).addressSpace() == AddressSpaces.GENERIC) {
      point(argument, terms.ground(types.i8()));
    } else {
      require(argument, type);
    }
  }

  /** The pointee that a parameter's attributes state, if they do. */
  static @Nullable Type statedPointee(AttributeSet attributes) {
    if (attributes.isEmpty()) {
      return null;
    }
    Attribute stated = attributes.get(AttributeKind.BY_VAL);
    stated = stated != null ? stated : attributes.get(AttributeKind.SRET);
    stated = stated != null ? stated : attributes.get(AttributeKind.BY_REF);
    return stated == null ? null : stated.type();
  }

  private void visit(Instruction instruction) {
    switch (instruction.opcode()) {
      case LOAD -> point(instruction.operand(0), termOrGround(instruction));
      case STORE -> point(instruction.operand(1), termOrGround(instruction.operand(0)));
      case ATOMIC_RMW, CMPXCHG ->
          point(instruction.operand(0), terms.ground(instruction.operand(1).type()));
      case CALL -> visitCall((Call) instruction);
      case PHI -> visitPhi((Phi) instruction, 0);
      case ICMP -> share(instruction.operand(0), instruction.operand(1));
      case RET -> {
        if (instruction.operandCount() > 0) {
          equate(terms.result(signature(instruction.function())), instruction.operand(0));
        }
      }
      case INSERT_VALUE -> {
        Value member = instruction.operand(1);
        if (Terms.varies(instruction.type())) {
          shareWithOperands(instruction);
        } else {
          equate(terms.ground(member.type()), member);
        }
      }
      default -> visitExpression(instruction);
    }
  }

  /** Visits an operation that a constant expression may be as well. */
  private void visitExpression(Value user) {
    switch (Operands.opcode(user)) {
      case GET_ELEMENT_PTR -> {
        Type source = Operands.sourceType(user);
        point(
            Operands.get(user, 0),
            Terms.varies(source)
                ? terms.pointing(source, terms.pointee(terms.pointee(term(user))))
                : terms.ground(source));
      }
      case ADDR_SPACE_CAST, SELECT, FREEZE -> shareWithOperands(user);
      case EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE_VECTOR, EXTRACT_VALUE ->
          shareWithOperands(user);
      default -> {}
    }
  }

  private void visitPhi(Phi phi, int depth) {
    if (!Terms.varies(phi.type()) || visitedPhis.get(phi.index())) {
      return;
    }
    visitedPhis.set(phi.index());
    phis.add(phi);
    for (int edge = 0; edge < phi.incomingCount(); edge++) {
      if (phi.incomingValue(edge) instanceof Phi later && depth < MAX_LOOKAHEAD) {
        visitPhi(later, depth + 1);
      }
      share(phi, phi.incomingValue(edge));
    }
  }

  private void visitCall(Call call) {
    Value callee = call.callee();
    Intrinsic intrinsic = callees.intrinsic(callee);
    SpirvBuiltin builtin = callees.builtin(callee);
    if (intrinsic != null && intrinsic != Intrinsic.OTHER) {
      visitIntrinsic(call, intrinsic);
    } else if (builtin != null) {
      visitBuiltin(call, builtin);
    } else {
      used.set(callee.index());
      int signature = isDirect(call) ? signature(callee) : terms.function(call.signature());
      for (int i = 0; i < call.signature().parameterCount(); i++) {
        equate(terms.parameter(signature, i), call.argument(i));
      }
      if (!isDirect(call)) {
        equate(terms.result(signature), call);
        point(callee, signature);
      }
    }
  }

  private void visitIntrinsic(Call call, Intrinsic intrinsic) {
    switch (intrinsic) {
      case MEMCPY, MEMCPY_INLINE -> share(call.argument(1), call.argument(0));
      case MEMSET, MEMSET_INLINE, STACKRESTORE -> point(call.argument(0), terms.ground(types.i8()));
      case STACKSAVE -> point(call, terms.ground(types.i8()));
      case MASKED_GATHER -> pointToLanes(call.argument(0), call.type());
      case MASKED_SCATTER -> pointToLanes(call.argument(1), call.argument(0).type());
      case PTR_ANNOTATION -> {
        point(call.argument(0), terms.ground(types.i8()));
        point(call, terms.ground(types.i8()));
      }
      case LAUNDER_INVARIANT_GROUP, STRIP_INVARIANT_GROUP, SSA_COPY ->
          share(call, call.argument(0));
      default -> {}
    }
  }

  private void pointToLanes(Value pointers, Type vector) {
    point(pointers, terms.ground(vector.scalar()));
  }

  private void visitBuiltin(Call call, SpirvBuiltin builtin) {
    for (int i = 0; i < call.argumentCount(); i++) {
      int twin = BuiltinPointers.twin(builtin.denotes(), i);
      if (twin >= 0) {
        share(call.argument(twin), call.argument(i));
      } else if (!(call.argument(i) instanceof Function)) {
        require(call.argument(i), BuiltinPointers.required(call, builtin, i));
      }
    }
    if (builtin.denotes() == Op.SampledImage
        && call.type().isPointer()
        && call.argumentCount() > 0) {
      Type image =
          call.argument(0).type().isPointer() ? builtin.parameterType(0) : call.argument(0).type();
      if (image instanceof TargetType handle) {
        String name = OpaqueTypes.name(Op.TypeSampledImage);
        require(call, types.target(name, handle.typeParameters(), handle.integerParameters()));
      }
    }
    if (call.type().isPointer()) {
      require(call, BuiltinPointers.resultHandle(builtin.denotes(), types));
    }
    require(call, builtin.resultHandle());
    int twin = BuiltinPointers.resultTwin(builtin.denotes());
    if (twin >= 0 && twin < call.argumentCount()) {
      share(call, call.argument(twin));
    }
  }

  /** The term of any value. */
  int termOrGround(Value value) {
    if (!Terms.varies(value.type())) {
      return terms.ground(value.type());
    } else if (value.kind() == ValueKind.INSTRUCTION) {
      return term(value);
    }
    Value source = informant(value);
    if (source == null) {
      return terms.fresh(value.type());
    }
    int term = term(source);
    return source.equals(value) ? term : terms.pointing(value.type(), terms.pointee(term));
  }

  /**
   * The value that tells what {@code value}'s pointers point to: itself, or an aggregate's first
   * member. Null and undefined pointers tell nothing, since each use emits them as it needs them.
   */
  private @Nullable Value informant(Value value) {
    Value source = value;
    while (source.kind() == ValueKind.AGGREGATE || source.kind() == ValueKind.SPLAT) {
      source = ((Constant) source).operand(0);
    }
    if (source instanceof Function) {
      used.set(source.index());
    }
    return source instanceof ConstantFill ? null : source;
  }

  private void require(Value pointer, @Nullable Type type) {
    if (type instanceof TypedPointerType typed) {
      point(pointer, terms.ground(typed.pointee()));
    } else if (type instanceof TargetType) {
      equate(terms.handle(pointer.type(), type), pointer);
    }
  }

  /** Gives a value's pointers a pointee. */
  private void point(Value value, int pointee) {
    Value source = Terms.varies(value.type()) ? informant(value) : null;
    if (source != null) {
      terms.unify(terms.pointee(term(source)), pointee);
    }
  }

  /** Gives a value the type that a term of its shape has. */
  private void equate(int term, Value value) {
    if (Terms.varies(value.type())) {
      point(value, terms.pointee(term));
    }
  }

  /** Gives the pointers of two values one pointee. */
  private void share(Value first, Value second) {
    Value source = Terms.varies(first.type()) ? informant(first) : null;
    if (source != null) {
      point(second, terms.pointee(term(source)));
    }
  }

  private void shareWithOperands(Value user) {
    if (Terms.varies(user.type())) {
      for (int i = 0; i < Operands.count(user); i++) {
        share(user, Operands.get(user, i));
      }
    }
  }
}
