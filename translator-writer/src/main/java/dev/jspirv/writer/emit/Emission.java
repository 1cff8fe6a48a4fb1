package dev.jspirv.writer.emit;

import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFill;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.EnumerantTable;
import dev.jspirv.spirv.grammar.MaskBit;
import dev.jspirv.spirv.write.FunctionBuilder;
import dev.jspirv.spirv.write.Gate;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.InstructionList;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.writer.infer.Callees;
import dev.jspirv.writer.infer.Pointees;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the parts of the emitter share: the module so far, the id of each value and the place. */
final class Emission implements Emitter {
  final Translation translation;
  final TranslationOptions options;
  final Problems problems;
  final TypeTable irTypes;
  final ConstantTable irConstants;
  final List<WriterHooks> hooks;
  final InstructionHooks instructionHooks;
  final Gate gate;
  final ModuleBuilder spirv;
  final int pointerBits;
  final boolean untypedPointers;
  final Callees callees;
  final Pointees pointees;
  final References references = new References();

  final TypeEmitter types = new TypeEmitter(this);
  final ConstantEmitter constants = new ConstantEmitter(this);
  final VariableEmitter variables = new VariableEmitter(this);
  final FunctionEmitter functions = new FunctionEmitter(this);
  final Decorations decorations;
  final Annotations annotations = new Annotations(this);
  final AddressEmitter addresses = new AddressEmitter(this);
  final OperationEmitter operations = new OperationEmitter(this);
  final MemoryEmitter memory = new MemoryEmitter(this);
  final BuiltinEmitter builtins = new BuiltinEmitter(this);

  private int[] ids;
  private FunctionBuilder body;
  private InstructionList block = new InstructionList();

  /** The function, variable or constant whose operands are being emitted. */
  private int owner;

  /** Whether operations are being emitted as {@code OpSpecConstantOp}. */
  private boolean inConstant;

  @SuppressWarnings("NullAway.Init") // The body is set before any instruction is emitted.
  Emission(Translation translation, int pointerBits, List<WriterHooks> hooks) {
    IrModule module = translation.module();
    this.translation = translation;
    this.pointerBits = pointerBits;
    this.hooks = hooks;
    instructionHooks = new InstructionHooks(hooks);
    options = translation.options();
    problems = translation.problems();
    irTypes = module.types();
    irConstants = module.constants();
    gate = new Gate(options.extensions(), options.maxVersion());
    spirv = new ModuleBuilder(gate, module.valueCapacity() + module.metadata().count());
    untypedPointers = gate.allows(Capability.UntypedPointersKHR);
    decorations = new Decorations(this);
    callees = new Callees(module);
    pointees = new Pointees(module, callees, untypedPointers);
    ids = new int[module.valueCapacity()];
  }

  @Override
  public Translation translation() {
    return translation;
  }

  @Override
  public ModuleBuilder spirv() {
    return spirv;
  }

  @Override
  public FunctionBuilder body() {
    return body;
  }

  @Override
  public InstructionList block() {
    return block;
  }

  void enterBody(FunctionBuilder body, int function) {
    this.body = body;
    owner = function;
  }

  void leaveBody() {
    owner = 0;
  }

  void enterBlock(InstructionList block) {
    this.block = block;
  }

  /** The function whose body is being emitted. */
  int owner() {
    return owner;
  }

  @Override
  public void forbidContraction() {
    references.add(owner, References.NO_CONTRACTION);
  }

  @Override
  public Type typeOf(Value value) {
    return pointees.typeOf(value);
  }

  @Override
  public int type(Type type) {
    return types.id(type);
  }

  /** The id of a value's type. */
  int typeId(Value value) {
    return types.id(pointees.typeOf(value));
  }

  @Override
  public int pointerTo(Type pointee, Value pointer) {
    return addresses.pointerTo(pointee, pointer);
  }

  @Override
  public int i32(int value) {
    return value(irConstants.i32(value));
  }

  @Override
  public int function(Function function) {
    int id = functions.id(function);
    references.add(owner, id);
    return id;
  }

  @Override
  public int idOf(Value value) {
    return value.index() < ids.length ? ids[value.index()] : 0;
  }

  void setId(Value value, int id) {
    if (value.index() >= ids.length) {
      ids = Arrays.copyOf(ids, translation.module().valueCapacity());
    }
    ids[value.index()] = id;
  }

  @Override
  public int value(Value value) {
    if (value instanceof Constant constant) {
      return constant(constant, typeOf(constant));
    }
    int id = idOf(value);
    if (id == 0) {
      if (value.kind() != ValueKind.INSTRUCTION) {
        throw untranslatable("an operand has no counterpart in SPIR-V");
      }
      id = spirv.newId();
      setId(value, id);
    }
    return id;
  }

  @Override
  public int value(Value value, Type type) {
    if (value instanceof Constant constant && ConstantEmitter.takesAnyPointee(constant)) {
      return constant(constant, type);
    }
    int id = value(value);
    Type own = typeOf(value);
    boolean fits = own.equals(type) && !(untypedPointers && Pointees.isStated(value));
    return fits ? id : convert(id, own, type, 0);
  }

  private int constant(Constant constant, Type type) {
    if (constant.kind() == ValueKind.INTEGER || constant.kind() == ValueKind.FLOAT) {
      int known = idOf(constant);
      return known != 0 ? known : constants.id(constant, type);
    }
    boolean outer = inConstant;
    inConstant = true;
    int id = constants.id(constant, type);
    inConstant = outer;
    if (!(constant instanceof ConstantFill) && !outer) {
      references.add(owner, id);
    }
    return id;
  }

  /** The id of a constant as a type, with any cast computed outside of all functions. */
  int initializer(Constant constant, Type type) {
    boolean outer = inConstant;
    inConstant = true;
    int id = value(constant, type);
    inConstant = outer;
    return id;
  }

  /**
   * Gives a value other pointees.
   *
   * @param result the id to define, or 0 for a new one
   */
  int convert(int id, Type from, Type to, int result) {
    if (to.kind() == TypeKind.ARRAY) {
      return convertMembers(id, from, to, result);
    }
    if (inConstant
        && from instanceof TypedPointerType array
        && array.pointee() instanceof ArrayType
        && to instanceof TypedPointerType element
        && array.pointee().member(0).equals(element.pointee())) {
      return addresses.firstElement(id, array.pointee(), element);
    }
    boolean isHandle = from instanceof TargetType || to instanceof TargetType;
    if (isHandle && !from.equals(to) && !TypeEmitter.isPipeStorage(to)) {
      if (!inConstant && (isBytePointer(from) || isBytePointer(to))) {
        return emit(memory.reinterpret(id, from, to), result);
      }
      throw untranslatable("a value is used both as " + from + " and as " + to);
    }
    return emit(
        op(isHandle && from.equals(to) ? Op.CopyObject : Op.Bitcast, type(to)).add(id), result);
  }

  /** This is the type of a struct's pointer field, even if the field holds a handle. */
  private static boolean isBytePointer(Type type) {
    return type instanceof TypedPointerType pointer && pointer.pointee().isInteger(8);
  }

  private int convertMembers(int id, Type from, Type to, int result) {
    if (inConstant || to.memberCount() > Limits.CONSTANT_MEMBERS) {
      throw untranslatable("an array of pointers cannot be cast to " + to);
    }
    InstructionBuilder array = op(Op.CompositeConstruct, type(to));
    for (int i = 0; i < to.memberCount(); i++) {
      int member = emit(op(Op.CompositeExtract, type(from.member(0))).add(id).add(i));
      array.add(convert(member, from.member(0), to.member(0), 0));
    }
    return emit(array, result);
  }

  /** Begins an operation that a function or, in a constant, the driver's compiler computes. */
  InstructionBuilder op(Op op, int resultType) {
    return inConstant
        ? spirv.begin(Op.SpecConstantOp, resultType).add(op)
        : spirv.begin(op, resultType);
  }

  /** Begins an operation with the type of {@code result}. */
  InstructionBuilder op(Op op, Value result) {
    return op(op, typeId(result));
  }

  InstructionBuilder openClStd(OpenClStd instruction, Type resultType) {
    return spirv.beginExtInst(ExtInstSet.OPENCL_STD, instruction, type(resultType));
  }

  @Override
  public InstructionBuilder begin(Op op, Instruction instruction) {
    return spirv.begin(op, op.facts().hasResultType() ? typeId(instruction) : 0);
  }

  /** Finishes an operation that computes no value of the IR. */
  int emit(InstructionBuilder builder) {
    return inConstant ? constants.intern(builder) : builder.emit(block);
  }

  private int emit(InstructionBuilder builder, int result) {
    return emit(result == 0 ? builder : builder.result(result));
  }

  /** Finishes the operation that computes an instruction or a constant expression. */
  int define(InstructionBuilder builder, Value value) {
    return inConstant ? emit(builder) : bind(value, emit(builder, idOf(value)));
  }

  @Override
  public int finish(InstructionBuilder builder, Instruction instruction) {
    return define(builder, instruction);
  }

  /** As {@link #define}, for an operation whose result may need a cast to be what was inferred. */
  int define(InstructionBuilder builder, Type type, Value value) {
    return type.equals(typeOf(value))
        ? define(builder, value)
        : defineAsCast(emit(builder), type, value);
  }

  int defineAsCast(int id, Type type, Value value) {
    int cast = convert(id, type, typeOf(value), inConstant ? 0 : idOf(value));
    return inConstant ? cast : bind(value, cast);
  }

  /** Records and names the id that was defined for a value. */
  int bind(Value value, int id) {
    setId(value, id);
    String name = value.name();
    if (name != null && id != 0) {
      spirv.name(id, name);
    }
    return id;
  }

  @Override
  public void alias(Instruction instruction, int id) {
    if (idOf(instruction) == 0) {
      setId(instruction, id);
    } else {
      // A phi has already used an id of the instruction's own.
      define(op(Op.CopyObject, instruction).add(id), instruction);
    }
  }

  /** Makes an instruction stand for one of its operands. */
  void passOn(Instruction instruction, Value operand) {
    alias(instruction, value(operand, typeOf(instruction)));
  }

  /** Emits nothing for a call, and makes its result undefined. */
  void leaveUndefined(Call call) {
    if (!call.type().isVoid()) {
      passOn(call, irConstants.undef(call.type()));
    }
  }

  @Override
  public int emitCall(Op op, Call call) {
    return builtins.emit(op, call, null);
  }

  @Override
  public @Nullable Enumerant builtinOf(Instruction instruction) {
    SpirvBuiltin builtin = instruction instanceof Call call ? callees.builtin(call.callee()) : null;
    return builtin == null ? null : builtin.denotes();
  }

  @Override
  public @Nullable Intrinsic intrinsicOf(Instruction instruction) {
    return instruction instanceof Call call ? callees.intrinsic(call.callee()) : null;
  }

  @Override
  public void decorate(int id, MdNode list) {
    decorations.list(list, id);
  }

  @Override
  public @Nullable String text(Value pointer) {
    return Annotations.text(pointer);
  }

  @Override
  public boolean allowsHint(Enumerant hint, String kind) {
    for (int number : hint.facts().capabilities()) {
      Capability capability = Capability.byValue(number);
      if (capability != null && capability.facts().version() == null && !gate.allows(hint)) {
        String extension = capability.facts().extensions().get(0);
        problems.warning(
            "!" + kind + " is left out: it needs --spirv-ext=+" + extension, culprit());
        return false;
      }
    }
    return true;
  }

  /** A mask of hints, without those that the options do not allow. */
  int allowedBits(EnumerantTable<MaskBit> table, int mask) {
    int allowed = mask;
    for (int bits = mask; bits != 0; bits &= bits - 1) {
      MaskBit bit = table.byValue(Integer.lowestOneBit(bits));
      if (bit != null && !gate.allows(bit)) {
        allowed &= ~bit.value();
      }
    }
    return allowed;
  }

  @Override
  public @Nullable Value culprit() {
    return gate.origin() instanceof Value value ? value : null;
  }

  IrException refusal(String message) {
    return new IrException(message, culprit());
  }

  /** A refusal in llvm-spirv's words, which quotes what is being translated. */
  IrException untranslatable(String reason) {
    return Refusals.untranslatable(reason, culprit());
  }

  String quotation() {
    return Refusals.quotation(culprit());
  }
}
