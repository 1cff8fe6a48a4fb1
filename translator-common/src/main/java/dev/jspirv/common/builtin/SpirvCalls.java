package dev.jspirv.common.builtin;

import dev.jspirv.common.builtin.Spelling.Postfix;
import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Mangler;
import dev.jspirv.common.mangle.Scalar;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.attribute.MemoryEffects;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.generated.ImageOperands;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.ArrayList;
import java.util.List;

/**
 * Calls SPIR-V instructions as the functions of SPIR-V friendly IR, which it declares on first use.
 *
 * <p>An instruction is an {@link Op}, an {@link OpenClStd} instruction or a {@link BuiltIn}.
 * Literal operands are {@code i32} constants. In the arrays of types, a pointer is a {@link
 * TypedPointerType} if its pointee is known.
 */
public final class SpirvCalls {
  /**
   * All that llvm-spirv says at a call of an extended instruction, whatever its declaration says.
   */
  private static final AttributeList NO_UNWIND =
      AttributeList.EMPTY.withFunction(AttributeSet.of(AttributeKind.NO_UNWIND));

  private final IrModule module;
  private final TypeTable types;
  private final BuiltinFamily extensions;
  private final Declarations declarations;

  public SpirvCalls(IrModule module, List<? extends BuiltinHooks> extensions) {
    this.module = module;
    this.types = module.types();
    this.extensions = new ExtensionBuiltins(extensions);
    this.declarations = new Declarations(module);
  }

  /** Emits an instruction that has no decorations, and returns its result. */
  public Value emit(
      IrBuilder builder, Enumerant instruction, Type result, Value[] operands, Type[] described) {
    return emit(builder, instruction, result, operands, described, false, SpirvBuiltin.NO_ROUNDING);
  }

  /** Emits an instruction. Vectors of booleans cross the call as vectors of bytes, as in C. */
  public Value emit(
      IrBuilder builder,
      Enumerant instruction,
      Type result,
      Value[] operands,
      Type[] described,
      boolean saturated,
      int roundingMode) {
    if (instruction == Op.AtomicCompareExchangeWeak) {
      // SPIR-V defines the two alike, and has dropped the weak one.
      return emit(builder, Op.AtomicCompareExchange, result, operands, described);
    }
    if ((instruction == Op.Any || instruction == Op.All) && operands.length == 1) {
      Type bytes = types.withScalar(operands[0].type(), types.i8());
      Value[] widened = {builder.resize(operands[0], bytes, true)};
      return call(builder, declare(instruction, result, widened, new Type[] {bytes}), widened);
    }
    boolean asBytes = result.isVector() && result.scalar().isInteger(1) && isTest(instruction);
    Type returned = asBytes ? types.withScalar(result, types.i8()) : result;
    Function callee = declare(instruction, returned, operands, described, saturated, roundingMode);
    Call call = call(builder, callee, operands);
    if (instruction instanceof OpenClStd) {
      call.setAttributes(NO_UNWIND);
    }
    return asBytes ? builder.cast(Opcode.TRUNC, call, result) : call;
  }

  /** Calls a builtin that has a name of its own. */
  public Call emitNamed(IrBuilder builder, String symbol, Type result, Value[] operands) {
    AttributeList attributes =
        AttributeList.EMPTY.withFunction(AttributeSet.of(AttributeKind.NO_UNWIND));
    FunctionType signature = types.function(result, Declarations.typesOf(operands));
    return call(builder, declarations.declare(symbol, signature, attributes), operands);
  }

  /** Whether an instruction classifies or compares numbers, and so gives a boolean per lane. */
  public static boolean isTest(Enumerant instruction) {
    if (!(instruction instanceof Op op)) {
      return false;
    }
    return (op.value() >= Op.IsNan.value() && op.value() <= Op.Unordered.value())
        || (op.value() >= Op.IEqual.value() && op.value() <= Op.FUnordGreaterThanEqual.value());
  }

  static Call call(IrBuilder builder, Function callee, Value[] operands) {
    Call call = builder.call(callee, operands);
    call.setAttributes(callee.attributes());
    return call;
  }

  BuiltinFamily extensions() {
    return extensions;
  }

  Declarations declarations() {
    return declarations;
  }

  Function declare(Enumerant instruction, Type result, Value[] operands, Type[] described) {
    return declare(instruction, result, operands, described, false, SpirvBuiltin.NO_ROUNDING);
  }

  Function declare(
      Enumerant instruction,
      Type result,
      Value[] operands,
      Type[] described,
      boolean saturated,
      int roundingMode) {
    boolean unsignedTexels = hasUnsignedTexels(instruction, operands);
    long variant = (long) roundingMode << 2 | (saturated ? 2 : 0) | (unsignedTexels ? 1 : 0);
    Declarations.Key key = new Declarations.Key(instruction, variant, result, described);
    Function known = declarations.find(key, operands);
    if (known != null) {
      return known;
    }
    Spelling spelling = spelling(instruction, result, unsignedTexels);
    String decorations =
        (saturated ? "_sat" : "")
            + (roundingMode < 0 ? "" : SpirvBuiltin.ROUNDING_SUFFIXES.get(roundingMode & 3));
    Function function = declare(instruction, spelling, decorations, result, operands, described);
    declarations.remember(key, function);
    return function;
  }

  Function declare(
      Enumerant instruction,
      Spelling spelling,
      String decorations,
      Type result,
      Value[] operands,
      Type[] described) {
    String name = baseName(instruction) + postfix(instruction, spelling, result, described);
    List<Type> parameters = Declarations.typesOf(operands);
    List<CType> mangled = mangledTypes(instruction, spelling, result, parameters, described);
    return declarations.declare(
        Mangler.mangle(name + decorations, mangled),
        types.function(opaque(result), parameters),
        AttributeList.EMPTY.withFunction(attributes(instruction, spelling)));
  }

  private Type opaque(Type type) {
    return type instanceof TypedPointerType pointer ? types.pointer(pointer.addressSpace()) : type;
  }

  private static boolean hasUnsignedTexels(Enumerant instruction, Value[] operands) {
    boolean reads = instruction == Op.ImageRead || instruction == Op.ImageSampleExplicitLod;
    int position = reads ? 2 : instruction == Op.ImageWrite ? 3 : operands.length;
    return position < operands.length
        && operands[position] instanceof ConstantInt mask
        && (mask.intValue() & ImageOperands.ZeroExtend) != 0;
  }

  private Spelling spelling(Enumerant instruction, Type result, boolean unsignedTexels) {
    if (instruction instanceof Op op) {
      Spelling special = extensions.spelling(op);
      return special != null ? special : Spelling.standard(op, unsignedTexels);
    } else if (instruction instanceof OpenClStd extended) {
      // Only the name tells the nan that makes a bfloat from the one that makes a half.
      boolean ambiguous = extended == OpenClStd.nan && result.scalar().kind() == TypeKind.BFLOAT;
      return ambiguous ? Spelling.standard(extended).withResult() : Spelling.standard(extended);
    }
    return Spelling.of();
  }

  /** The name of an instruction's function, without postfixes. */
  public static String baseName(Enumerant instruction) {
    String prefix =
        instruction instanceof OpenClStd
            ? SpirvBuiltin.OPENCL_STD_PREFIX
            : instruction instanceof BuiltIn ? SpirvBuiltin.VARIABLE_PREFIX : SpirvBuiltin.PREFIX;
    return prefix + instruction.facts().textSpelling();
  }

  private String postfix(Enumerant instruction, Spelling spelling, Type result, Type[] operands) {
    if (spelling.postfix() != Postfix.NONE) {
      return "_R"
          + typeName(spelling.namedResult(result), spelling.postfix() == Postfix.UNSIGNED_RESULT);
    } else if (instruction == Op.GenericCastToPtrExplicit
        && opaque(result) instanceof PointerType pointer) {
      int space = pointer.addressSpace();
      return space == 0 ? "_ToPrivate" : space == 3 ? "_ToLocal" : "_ToGlobal";
    } else if (instruction == Op.BuildNDRange && operands.length > 0) {
      return "_" + Math.max(1, operands[0].memberCount()) + "D";
    } else if (instruction == Op.CreatePipeFromPipeStorage && result instanceof TargetType pipe) {
      return pipe.integerParameters().contains(0) ? "_read" : "_write";
    }
    return "";
  }

  /** A type as OpenCL C names it, such as {@code uint4}, or else as it is mangled. */
  public static String typeName(Type type, boolean unsigned) {
    Scalar scalar = TypeBridge.scalar(type.scalar());
    String lanes = type.isVector() ? Long.toString(type.memberCount()) : "";
    if (scalar != null) {
      return (unsigned ? scalar.unsigned() : scalar).spelling() + lanes;
    }
    return type.scalar().isInteger()
        ? type.scalar() + lanes
        : Mangler.mangle(TypeBridge.FRIENDLY.toC(type));
  }

  private List<CType> mangledTypes(
      Enumerant instruction,
      Spelling spelling,
      Type result,
      List<Type> parameters,
      Type[] described) {
    List<CType> mangled = new ArrayList<>(described.length);
    for (int i = 0; i < described.length; i++) {
      Type type = described[i];
      if (type instanceof PointerType untyped) {
        Type pointee = Pointees.required(instruction, result, parameters, i, types);
        type = pointee == null ? type : types.typedPointer(pointee, untyped.addressSpace());
      }
      mangled.add(spelling.flavor(i).apply(TypeBridge.FRIENDLY.toC(type)));
    }
    return mangled;
  }

  private AttributeSet attributes(Enumerant instruction, Spelling spelling) {
    AttributeSet set = NO_UNWIND.function();
    boolean variable = instruction instanceof BuiltIn;
    if (variable || (instruction instanceof OpenClStd extended && Spelling.isPure(extended))) {
      set = set.with(MemoryEffects.attribute(MemoryEffects.everywhere(MemoryEffects.NONE)));
    }
    set = variable ? set.with(AttributeKind.WILL_RETURN) : set;
    set = spelling.isConvergent() ? set.with(AttributeKind.CONVERGENT) : set;
    return module.attributes().intern(set);
  }
}
