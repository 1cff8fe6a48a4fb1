package dev.jspirv.reader;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Translates constants, each on its first use, and specializes them.
 *
 * <p>An {@code OpSpecConstantOp} is read as the instruction that it embeds, and the result is
 * folded. A constant that LLVM has no form for, such as a sampler or the product of two addresses,
 * is <em>deferred</em>: the functions that use it compute it.
 */
final class ConstantReader {
  private final ModuleReader in;
  private final SpirvModule source;
  private final ConstantTable constants;
  private final BitSet entered = new BitSet();
  private final BitSet deferred = new BitSet();

  /** The last computation of each deferred constant, which serves the rest of its block. */
  private final Map<Integer, Instruction> computed = new HashMap<>();

  private @Nullable Function scratch;
  private int depth;

  ConstantReader(ModuleReader in) {
    this.in = in;
    source = in.source;
    constants = in.module.constants();
  }

  static boolean isConstant(Op op) {
    return op.facts().isConstant() || op == Op.Undef || op == Op.SizeOf;
  }

  private static boolean isCompound(Op op) {
    return op == Op.ConstantComposite || op == Op.SpecConstantComposite || op == Op.SpecConstantOp;
  }

  Value read(SpirvInstruction constant) {
    int id = constant.result();
    if (!deferred.get(id)) {
      evaluateOperandsFirst(constant);
    }
    Value value = in.known(id);
    return value != null ? value : compute(constant);
  }

  private boolean isDone(int id) {
    return in.known(id) != null || deferred.get(id);
  }

  /** A chain of operations may be as long as the module, so this keeps a stack of its own. */
  private void evaluateOperandsFirst(SpirvInstruction root) {
    IntList stack = new IntList();
    push(root, stack);
    while (!stack.isEmpty()) {
      SpirvInstruction constant = source.at(stack.get(stack.size() - 1));
      if (!entered.get(constant.result())) {
        entered.set(constant.result());
        pushOperands(constant, stack);
      } else {
        stack.removeLast();
        if (!isDone(constant.result())) {
          evaluate(constant);
        }
      }
    }
  }

  /** The first operand ends on top, as the order of declarations may depend on it. */
  private void pushOperands(SpirvInstruction constant, IntList stack) {
    int[] ids = operandIds(constant);
    for (int i = ids.length - 1; i >= 0; i--) {
      if (in.known(ids[i]) == null) {
        SpirvInstruction operand = source.definition(ids[i]);
        if (isConstant(operand.op()) && !deferred.get(ids[i])) {
          push(operand, stack);
        }
      }
    }
  }

  private void push(SpirvInstruction constant, IntList stack) {
    if (entered.get(constant.result())) {
      throw constant.error("is defined by means of itself");
    }
    stack.add(constant.offset());
  }

  private static int[] operandIds(SpirvInstruction constant) {
    if (constant.op() != Op.SpecConstantOp) {
      return isCompound(constant.op()) ? constant.operandsFrom(0) : new int[0];
    }
    SpirvInstruction operation = constant.embedded();
    return switch (operation.op()) {
      case CompositeExtract -> new int[] {operation.operand(0)};
      case CompositeInsert, VectorShuffle -> new int[] {operation.operand(0), operation.operand(1)};
      default -> operation.operandsFrom(0);
    };
  }

  private void evaluate(SpirvInstruction constant) {
    if (in.offer(constant)) {
      return;
    }
    Constant value = usesDeferred(constant) ? null : translate(constant);
    if (value == null) {
      deferred.set(constant.result());
    } else {
      in.define(constant, value);
    }
  }

  private boolean usesDeferred(SpirvInstruction constant) {
    if (!deferred.isEmpty()) {
      for (int id : operandIds(constant)) {
        if (deferred.get(id)) {
          return true;
        }
      }
    }
    return false;
  }

  private @Nullable Constant translate(SpirvInstruction constant) {
    if (!isConstant(constant.op())) {
      throw constant.error("is used as a value");
    }
    Type type = in.resultType(constant);
    if (type.isVoid() || type instanceof FunctionType) {
      throw constant.error("cannot have the type " + type);
    }
    return switch (constant.op()) {
      case ConstantTrue, SpecConstantTrue -> bool(constant, true);
      case ConstantFalse, SpecConstantFalse -> bool(constant, false);
      case Constant, SpecConstant -> number(constant, type);
      case ConstantNull -> zero(constant, type);
      case Undef -> constants.undef(type);
      case ConstantComposite, SpecConstantComposite -> composite(constant, type);
      case SpecConstantOp -> fold(constant);
      case ConstantSampler -> null;
      case ConstantPipeStorage -> pipeStorage(constant);
      case ConstantFunctionPointerINTEL -> functionPointer(constant, type);
      case SizeOf -> sizeOf(constant, type);
      default -> throw constant.error("is not supported");
    };
  }

  /** The bits that the user gave to a specialization constant, if any. */
  private @Nullable Long specialization(SpirvInstruction constant) {
    Annotation specId = source.annotations().find(constant.result(), Decoration.SpecId);
    return specId == null ? null : in.options().specializations().get(specId.operand(0));
  }

  private Constant bool(SpirvInstruction constant, boolean byDefault) {
    Long given = specialization(constant);
    return constants.bool(given == null ? byDefault : given != 0);
  }

  private Constant number(SpirvInstruction constant, Type type) {
    if (type.bits() == 0 || constant.operandCount() != wordCount(type)) {
      throw constant.error("does not have the literal that " + type + " needs");
    }
    Long given = specialization(constant);
    return given == null ? literal(constants, type, constant, 0) : number(constants, type, given);
  }

  /** How many words a literal of an integer or floating-point type has. */
  static int wordCount(Type type) {
    return (type.bits() + Integer.SIZE - 1) / Integer.SIZE;
  }

  /** The number whose words, the lowest first, begin at {@code index}. */
  static Constant literal(ConstantTable table, Type type, SpirvInstruction holder, int index) {
    int words = wordCount(type);
    if (words <= 2) {
      return number(table, type, words == 1 ? holder.operand(index) : holder.longOperand(index));
    }
    ByteBuffer bytes = ByteBuffer.allocate(words * Integer.BYTES);
    for (int i = words - 1; i >= 0; i--) {
      bytes.putInt(holder.operand(index + i));
    }
    return table.integer(type, new BigInteger(bytes.array()));
  }

  private static Constant number(ConstantTable table, Type type, long bits) {
    return table.number(type, bits & (-1L >>> Math.max(0, Long.SIZE - type.bits())));
  }

  private Constant zero(SpirvInstruction constant, Type type) {
    if (!in.module.dataLayout().isSized(type) || !VariableReader.hasZero(type)) {
      throw constant.error("cannot have the type " + type);
    }
    return constants.zero(type);
  }

  private @Nullable Constant composite(SpirvInstruction constant, Type type) {
    if (type instanceof TargetType) {
      return null;
    } else if (constant.operandCount() != type.memberCount()
        || !(type.isAggregate() || type.isVector())) {
      throw constant.error("does not have the constituents of " + type);
    }
    Constant[] members = new Constant[constant.operandCount()];
    for (int i = 0; i < members.length; i++) {
      members[i] = constantOperand(constant, i);
      if (!members[i].type().equals(type.member(i))) {
        throw constant.error("has a " + members[i].type() + " for a " + type.member(i));
      }
    }
    return constants.aggregate(type, members);
  }

  private Constant constantOperand(SpirvInstruction user, int index) {
    if (in.operand(user, index) instanceof Constant constant
        && constant.kind() != ValueKind.PLACEHOLDER) {
      return constant;
    }
    throw user.error("has an operand that is not constant");
  }

  private @Nullable Constant fold(SpirvInstruction constant) {
    SpirvInstruction operation = constant.embedded();
    if (!InstructionReader.isExpression(operation.op())) {
      throw constant.error("cannot evaluate Op" + operation.op());
    }
    if (scratch == null) {
      TypeTable types = in.module.types();
      scratch = in.module.addFunction(null, types.function(types.voidType(), List.of()));
      scratch.erase();
    }
    IrBuilder outer = in.builder();
    IrBuilder builder = new IrBuilder(in.module);
    builder.moveToEnd(new BasicBlock(scratch));
    in.setBuilder(builder);
    Value result = in.instructions.compute(operation);
    in.setBuilder(outer);
    for (Instruction step : builder.block()) {
      Constant folded = in.folder.fold(step);
      if (folded == null) {
        return null;
      }
      step.replaceWith(folded);
    }
    if (result.current() instanceof Constant folded && folded.kind() != ValueKind.PLACEHOLDER) {
      return folded;
    }
    throw constant.error("has an operand that is not constant");
  }

  private Constant pipeStorage(SpirvInstruction constant) {
    TypeTable types = in.module.types();
    String typeName = "spirv.ConstantPipeStorage";
    StructType type = types.structNamed(typeName);
    List<Type> fields = List.of(types.i32(), types.i32(), types.i32());
    if (type == null || !type.fields().equals(fields)) {
      type = types.identifiedStruct(typeName);
      type.setBody(fields, false);
    }
    int id = constant.result();
    GlobalVariable storage =
        in.module.addVariable(in.symbols.claimName(id), type, AddressSpaces.GLOBAL);
    storage.setLinkage(storage.name() == null ? Linkage.INTERNAL : Linkage.LINKONCE_ODR);
    storage.setAlignment(Integer.BYTES);
    storage.setInitializer(
        constants.aggregate(
            type,
            constants.i32(constant.operand(0)),
            constants.i32(constant.operand(1)),
            constants.i32(constant.operand(2))));
    in.decorations.offer(id, storage);
    return storage;
  }

  private Constant functionPointer(SpirvInstruction constant, Type type) {
    Function function = in.functions.use(constant.operand(0));
    return function.type().equals(type) || !type.isPointer()
        ? function
        : constants.cast(Opcode.ADDR_SPACE_CAST, function, type);
  }

  private Constant sizeOf(SpirvInstruction constant, Type type) {
    // The specification asks for a pointer, and llvm-spirv also takes a pointer's type.
    SpirvInstruction pointer = source.operandDefinition(constant, 0);
    Type pointee =
        in.types.pointeeOfType(pointer.resultType() == 0 ? pointer.result() : pointer.resultType());
    if (pointee == null || !type.isInteger() || !in.module.dataLayout().isSized(pointee)) {
      throw constant.error("needs an integer result and a pointer to a concrete type");
    }
    return constants.integer(type, in.module.dataLayout().allocSize(pointee));
  }

  /** Emits the instructions that compute a deferred constant. */
  private Value compute(SpirvInstruction constant) {
    BodyReader body = in.body();
    if (constant.op() == Op.ConstantSampler) {
      return in.instructions.sampler(constant);
    }
    Instruction earlier = computed.get(constant.result());
    if (earlier != null && earlier.block().equals(body.block())) {
      return earlier;
    } else if (++depth > Limits.NESTING / 4) {
      throw constant.error("ends a chain of more than " + Limits.NESTING / 4 + " run-time steps");
    }
    Value value =
        constant.op() == Op.SpecConstantOp
            ? in.instructions.compute(constant.embedded())
            : in.instructions.construct(constant);
    depth--;
    if (!value.type().equals(in.resultType(constant))) {
      throw constant.error("does not compute its result type");
    } else if (value instanceof Instruction instruction) {
      computed.put(constant.result(), instruction);
    }
    return value;
  }
}
