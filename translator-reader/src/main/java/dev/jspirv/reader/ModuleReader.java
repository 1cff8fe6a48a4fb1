package dev.jspirv.reader;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.builtin.MemoryModel;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.reader.debug.CodeLocations;
import dev.jspirv.reader.debug.DebugReader;
import dev.jspirv.reader.debug.Values;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The reading of one module: its stages, and the table from ids to values that they share. */
final class ModuleReader implements Importer, Values {
  final SpirvModule source;
  final IrModule module;
  final List<Extension> extensions;
  final Symbols symbols;
  final TypeReader types;
  final InstructionFolder folder;
  final InstructionReader instructions;
  final FunctionReader functions;
  final DecorationReader decorations;
  final AnnotationReader annotations;
  final BuiltinReader builtins;

  private final Translation translation;
  private final ConstantReader constants;
  private final VariableReader variables;

  private final SparseArray<List<Extension>> claims = new SparseArray<>();
  private final @Nullable Value[] values;

  /** Results that an intrinsic gave as a literal struct, and no user has needed as their own. */
  private final Map<Integer, Instruction> literalStructs = new HashMap<>();

  private final int firstFunction;
  private @Nullable BodyReader body;
  private @Nullable DebugReader debug;
  private IrBuilder builder;
  private int position = Value.NO_OFFSET;

  ModuleReader(SpirvModule source, Translation translation, List<Extension> extensions) {
    this.source = source;
    this.translation = translation;
    this.extensions = extensions;
    module = translation.module();
    builder = new IrBuilder(module);
    values = new Value[source.bound()];
    List<SpirvFunction> all = source.functions();
    firstFunction = all.isEmpty() ? Integer.MAX_VALUE : all.get(0).header().offset();
    for (Extension extension : extensions) {
      for (Op op : extension.readOpcodes()) {
        List<Extension> claimants = new ArrayList<>(claimants(op));
        claimants.add(extension);
        claims.put(op.value(), claimants);
      }
    }
    symbols = new Symbols(this);
    folder = new InstructionFolder(module);
    types = new TypeReader(this);
    constants = new ConstantReader(this);
    variables = new VariableReader(this);
    builtins = new BuiltinReader(this);
    instructions = new InstructionReader(this);
    functions = new FunctionReader(this);
    decorations = new DecorationReader(this);
    annotations = new AnnotationReader(this);
  }

  void read() {
    ModuleMetadata.setTarget(source, module);
    symbols.index();
    debug = DebugReader.start(source, translation, this);
    for (SpirvInstruction global : source.globals()) {
      position = global.offset();
      readGlobal(global);
    }
    functions.readAll();
    position = Value.NO_OFFSET;
    if (debug != null) {
      debug.finish();
    }
    new KernelReader(this).read();
    new ModuleMetadata(source, module).write();
    annotations.finish();
    for (Extension extension : extensions) {
      extension.finishReading(this);
    }
    functions.finish();
  }

  private void readGlobal(SpirvInstruction global) {
    Op op = global.op();
    switch (op) {
      case Variable, UntypedVariableKHR -> variables.initialize(global);
      case ExtInst, ExtInstWithForwardRefsKHR -> {
        if (!readNonSemantic(global)) {
          throw global.error("is outside a function");
        }
      }
      case Capability, Extension, ExtInstImport, MemoryModel, EntryPoint -> {}
      case ExecutionMode, ExecutionModeId, DecorationGroup, TypeForwardPointer -> {}
      case Source, SourceContinued, SourceExtension, String, MemberName, ModuleProcessed -> {}
      case Nop, Line, NoLine -> {}
      case ConstantFunctionPointerINTEL -> value(global.result());
      default -> {
        // What has a result is read when it is used.
        boolean isExtended = op.facts().hasResult() && op.facts().version() == null;
        boolean declares = op.facts().isType() || ConstantReader.isConstant(op) || isExtended;
        if (!declares && claimants(op).isEmpty()) {
          throw global.error("is not supported outside a function");
        }
      }
    }
  }

  /** Reads an extended instruction if it is one that computes nothing, and tells if it was. */
  boolean readNonSemantic(SpirvInstruction instruction) {
    ExtInstSet set = source.importedSet(instruction.operand(0));
    if (set != null && set.isDebugInfo()) {
      return true;
    }
    return set != ExtInstSet.OPENCL_STD
        && ExtInstSet.isNonSemantic(
            source.definition(instruction.operand(0), Op.ExtInstImport).string(0));
  }

  /** Whether an instruction is about where the code came from. */
  boolean isDebugInfo(SpirvInstruction instruction) {
    Op op = instruction.op();
    ExtInstSet set = instruction.isExtended() ? source.importedSet(instruction.operand(0)) : null;
    return op == Op.Line || op == Op.NoLine || (set != null && set.isDebugInfo());
  }

  /** What follows the source locations through a function, if the module has any. */
  @Nullable CodeLocations locationsIn(SpirvFunction definition, Function function) {
    return debug == null ? null : debug.startFunction(definition.id(), function);
  }

  @Override
  public @Nullable Value available(int id) {
    Value known = translated(id);
    if (known != null || !source.isDefined(id)) {
      return known instanceof Placeholder || known instanceof BasicBlock ? null : known;
    }
    SpirvInstruction definition = source.definition(id);
    boolean isGlobal = definition.offset() < firstFunction;
    boolean isValue =
        ConstantReader.isConstant(definition.op())
            || (isGlobal && VariableReader.isVariable(definition.op()));
    return isValue ? value(id) : null;
  }

  /** The extensions that asked to be offered an opcode. */
  List<Extension> claimants(Op op) {
    List<Extension> claimants = claims.get(op.value());
    return claimants != null ? claimants : List.of();
  }

  /** Offers an instruction to the extensions, and tells whether one translated it. */
  boolean offer(SpirvInstruction instruction) {
    List<Extension> claimants = claims.get(instruction.op().value());
    for (int i = 0; claimants != null && i < claimants.size(); i++) {
      if (claimants.get(i).readInstruction(this, instruction)) {
        return true;
      }
    }
    return false;
  }

  /** The word offset of the instruction that is being read. */
  int position() {
    return position;
  }

  /** Makes an instruction the one that new values and faults are traced to. */
  void moveTo(int offset) {
    position = offset;
    builder.setSourceOffset(offset);
  }

  /** The function that is being read. */
  BodyReader body() {
    if (body == null) {
      throw source.at(position).error("needs a value that only a function can compute");
    }
    return body;
  }

  void setBody(@Nullable BodyReader body) {
    this.body = body;
  }

  void setBuilder(IrBuilder builder) {
    this.builder = builder;
  }

  TranslationOptions options() {
    return translation.options();
  }

  @Override
  public SpirvModule source() {
    return source;
  }

  @Override
  public Translation translation() {
    return translation;
  }

  @Override
  public IrBuilder builder() {
    return builder;
  }

  @Override
  public Type type(int id) {
    return types.get(id);
  }

  Type resultType(SpirvInstruction instruction) {
    return types.get(instruction.resultType());
  }

  @Override
  public @Nullable Type pointee(int id) {
    return types.pointeeOfValue(id);
  }

  @Override
  public @Nullable Value translated(int id) {
    Value known = known(id);
    return known != null ? known : functions.declared(id);
  }

  /** The value that the table holds for an id. */
  @Nullable Value known(int id) {
    return id > 0 && id < values.length ? values[id] : null;
  }

  /** Enters a value in the table as it is. */
  void bind(int id, Value value) {
    values[id] = value;
  }

  @Override
  public Value value(int id) {
    Value known = known(id);
    return known != null ? known : resolve(source.definition(id));
  }

  Value operand(SpirvInstruction instruction, int index) {
    return value(instruction.operand(index));
  }

  /** As {@link #operand}, for a user to which a struct's layout matters but not its name. */
  Value structuralOperand(SpirvInstruction instruction, int index) {
    int id = instruction.operand(index);
    Value literal = literalStructs.isEmpty() || known(id) != null ? null : literalStructs.get(id);
    return literal != null ? literal : value(id);
  }

  private Value resolve(SpirvInstruction definition) {
    int id = definition.result();
    Op op = definition.op();
    boolean isGlobal = definition.offset() < firstFunction;
    if (op == Op.Function) {
      bind(id, functions.use(id));
    } else if (isGlobal && VariableReader.isVariable(op)) {
      bind(id, variables.declare(definition));
    } else if (isGlobal || ConstantReader.isConstant(op)) {
      return constants.read(definition);
    } else if (literalStructs.containsKey(id)) {
      bind(id, nameStruct(literalStructs.get(id), resultType(definition)));
    } else {
      bind(id, body().forwardReference(definition));
    }
    return requireNonNull(values[id]);
  }

  private Value nameStruct(Instruction literal, Type type) {
    IrBuilder after = new IrBuilder(module);
    after.moveAfter(literal);
    return CompositeReader.copyMembers(after, literal, type);
  }

  @Override
  public ConstantInt integer(int id) {
    if (ConstantReader.isConstant(source.definingOp(id))
        && value(id) instanceof ConstantInt integer) {
      return integer;
    }
    throw source.definition(id).error("is used where an integer constant is needed");
  }

  @Override
  public void define(SpirvInstruction instruction, Value value) {
    int id = instruction.result();
    Type type = resultType(instruction);
    Value result = value;
    if (value instanceof Instruction made && made.sourceOffset() == instruction.offset()) {
      String name = source.name(id);
      if (!name.isEmpty()) {
        made.named(name);
      }
      if (source.annotations().isDecorated(id)) {
        result = decorations.applyToInstruction(id, made);
      }
      if (!made.type().equals(type) && isLiteralTwin(made.type(), type)) {
        literalStructs.put(id, made);
        if (values[id] == null) {
          return;
        }
        result = nameStruct(made, type);
      }
    }
    if (!result.type().equals(type)) {
      throw instruction.error("computes " + result.type() + ", but its result type is " + type);
    }
    if (values[id] instanceof Placeholder placeholder) {
      body().resolve(instruction, placeholder, result);
    }
    values[id] = type.isVoid() ? null : result;
  }

  private static boolean isLiteralTwin(Type found, Type declared) {
    return found instanceof StructType literal
        && declared instanceof StructType named
        && literal.isLiteral()
        && literal.fields().equals(named.fields());
  }

  @Override
  public Value callBuiltin(SpirvInstruction instruction) {
    return builtins.call(instruction.op(), instruction);
  }

  @Override
  public Call callExternal(String symbol, Type result, Value... arguments) {
    return builtins.callExternal(symbol, result, arguments);
  }

  @Override
  public Value callBuiltin(SpirvInstruction instruction, Value[] operands, Type[] described) {
    return builtins.emit(instruction, instruction.op(), operands, described);
  }

  @Override
  public Call annotate(Value value, String text) {
    return annotations.passThrough(value, text);
  }

  @Override
  public void hintLoop(SpirvInstruction instruction, int index) {
    body().hintLoop(instruction, index);
  }
}
