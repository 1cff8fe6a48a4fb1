package dev.jspirv.common.builtin;

import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Demangler;
import dev.jspirv.common.mangle.Scalar;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.generated.ImageOperands;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a declaration named {@code __spirv_*} denotes. Decode each declaration once. */
public final class SpirvBuiltin {
  /** The rounding mode of a conversion that names none. */
  public static final int NO_ROUNDING = -1;

  /** The suffixes that name rounding modes in both spellings, by {@code FPRoundingMode}. */
  public static final List<String> ROUNDING_SUFFIXES = List.of("_rte", "_rtz", "_rtp", "_rtn");

  /** How the name of a builtin variable, and of the function that reads it, begins. */
  public static final String VARIABLE_PREFIX = "__spirv_BuiltIn";

  static final String PREFIX = "__spirv_";
  static final String OPENCL_STD_PREFIX = "__spirv_ocl_";

  private final Function function;
  private final Enumerant denotes;
  private final String postfixes;
  private @Nullable Signature signature;
  private int texelExtension = -1;

  private SpirvBuiltin(Function function, Enumerant denotes, String postfixes) {
    this.function = function;
    this.denotes = denotes;
    this.postfixes = postfixes;
  }

  /** Decodes a function. One that has a body, or whose name is not in the grammar, gives null. */
  public static @Nullable SpirvBuiltin of(Function function) {
    if (!function.isDeclaration()) {
      return null;
    }
    String name = nameOf(function);
    if (!name.startsWith(PREFIX)) {
      return null;
    }
    boolean extended = name.startsWith(OPENCL_STD_PREFIX);
    int start = extended ? OPENCL_STD_PREFIX.length() : PREFIX.length();
    int end = postfixStart(name, start, extended);
    String bare = name.substring(start, end);
    Enumerant denotes =
        extended
            ? OpenClStd.byName(bare)
            : name.startsWith(VARIABLE_PREFIX) ? variable(name) : Op.byName(bare);
    return denotes == null ? null : new SpirvBuiltin(function, denotes, name.substring(end));
  }

  /** Whether a value is the result of a SPIR-V friendly call of an instruction. */
  public static boolean isCallOf(Value value, Op op) {
    return value instanceof Call call
        && call.callee() instanceof Function callee
        && nameOf(callee).equals(PREFIX + op.facts().textSpelling());
  }

  /** The builtin variable that a global or a function of this unmangled name stands for, if any. */
  public static @Nullable BuiltIn variable(String name) {
    return name.startsWith(VARIABLE_PREFIX)
        ? BuiltIn.byName(withoutSuffix(name).substring(VARIABLE_PREFIX.length()))
        : null;
  }

  /** A function's name without its mangling, or the suffix that made it unique. */
  public static String nameOf(Function function) {
    String demangled = Demangler.name(function.symbol());
    return demangled != null ? demangled : withoutSuffix(function.symbol());
  }

  private static String withoutSuffix(String symbol) {
    int dot = symbol.indexOf('.');
    return dot < 0 ? symbol : symbol.substring(0, dot);
  }

  /** An extended instruction has underscores of its own, and only a result type as a postfix. */
  private static int postfixStart(String name, int from, boolean extended) {
    int start = name.indexOf(extended ? "_R" : "_", from);
    if (start < 0) {
      return name.length();
    }
    return start > from && name.charAt(start - 1) == '_' ? start - 1 : start;
  }

  /** An {@link Op}, an {@link OpenClStd} instruction or a {@link BuiltIn} variable. */
  public Enumerant denotes() {
    return denotes;
  }

  public boolean isSaturated() {
    return postfixes.endsWith("_sat") || postfixes.contains("_sat_");
  }

  /** The {@code FPRoundingMode} in the name, or {@link #NO_ROUNDING}. */
  public int roundingMode() {
    for (int mode = 0; mode < ROUNDING_SUFFIXES.size(); mode++) {
      if (postfixes.contains(ROUNDING_SUFFIXES.get(mode))) {
        return mode;
      }
    }
    return NO_ROUNDING;
  }

  /**
   * What a parameter of type {@code ptr} must be: a {@link TypedPointerType}, or a target type if
   * it is a handle such as an image. Null means that any pointer will do, or that it is no pointer.
   */
  public @Nullable Type parameterType(int parameter) {
    List<Type> parameters = function.signature().parameters();
    if (parameter >= parameters.size()
        || !(parameters.get(parameter) instanceof PointerType type)) {
      return null;
    }
    Type pointee = Pointees.required(denotes, function, parameter);
    if (pointee != null) {
      return function.module().types().typedPointer(pointee, type.addressSpace());
    }
    Type described = signature().type(parameter);
    return described.isPointer() || denotes == OpenClStd.printf || signature().isMisnamed(parameter)
        ? null
        : described;
  }

  /** The handle that a result of type {@code ptr} stands for, if the name's postfix tells one. */
  public @Nullable Type resultHandle() {
    if (!postfixes.startsWith("_RP") || !function.signature().result().isPointer()) {
      return null;
    }
    CType named = Demangler.type(postfixes.substring("_R".length()));
    return TypeBridge.toIr(named, function.module().types()) instanceof TargetType handle
        ? handle
        : null;
  }

  /**
   * The image operand, {@code SignExtend} or {@code ZeroExtend}, that the name of an image access
   * implies by the type of its texel, or else 0.
   */
  public int texelExtension() {
    if (texelExtension < 0) {
      CType texel = texelType().base();
      boolean isInteger = texel instanceof Scalar scalar && scalar.unsigned().isUnsigned();
      texelExtension =
          texel.isUnsigned() ? ImageOperands.ZeroExtend : isInteger ? ImageOperands.SignExtend : 0;
    }
    return texelExtension;
  }

  private CType texelType() {
    if (denotes == Op.ImageWrite) {
      List<CType> parameters = Demangler.parameters(function.symbol());
      return parameters.size() > 2 ? parameters.get(2) : Scalar.OTHER;
    } else if ((denotes != Op.ImageRead && denotes != Op.ImageSampleExplicitLod)
        || !function.signature().result().scalar().isInteger()) {
      return Scalar.OTHER;
    } else if (postfixes.startsWith("_R")) {
      return postfixes.startsWith("_Ru") ? Scalar.UINT : Scalar.INT;
    }
    return Demangler.result(function.symbol());
  }

  Signature signature() {
    if (signature == null) {
      signature = new Signature(function);
    }
    return signature;
  }
}
