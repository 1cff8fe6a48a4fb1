package dev.jspirv.ir.intrinsic;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The intrinsics that jspirv treats specially. */
public enum Intrinsic {
  MEMCPY("memcpy", Group.MEMORY),
  MEMCPY_INLINE("memcpy.inline", Group.MEMORY),
  MEMMOVE("memmove", Group.MEMORY),
  MEMSET("memset", Group.MEMORY),
  MEMSET_INLINE("memset.inline", Group.MEMORY),
  MEMSET_PATTERN("experimental.memset.pattern", Group.MEMORY),
  LIFETIME_START("lifetime.start", Group.MEMORY),
  LIFETIME_END("lifetime.end", Group.MEMORY),
  INVARIANT_START("invariant.start", Group.MEMORY),
  INVARIANT_END("invariant.end", Group.MEMORY),
  STACKSAVE("stacksave", Group.MEMORY),
  STACKRESTORE("stackrestore", Group.MEMORY),
  PTRMASK("ptrmask", Group.MEMORY),
  OBJECTSIZE("objectsize", Group.MEMORY),
  LOAD_RELATIVE("load.relative", Group.MEMORY),
  MASKED_LOAD("masked.load", Group.MEMORY),
  MASKED_STORE("masked.store", Group.MEMORY),
  MASKED_GATHER("masked.gather", Group.MEMORY),
  MASKED_SCATTER("masked.scatter", Group.MEMORY),
  MASKED_EXPANDLOAD("masked.expandload", Group.MEMORY),
  MASKED_COMPRESSSTORE("masked.compressstore", Group.MEMORY),

  ASSUME("assume", Group.HINT),
  EXPECT("expect", Group.HINT),
  EXPECT_WITH_PROBABILITY("expect.with.probability", Group.HINT),
  IS_CONSTANT("is.constant", Group.HINT),
  ANNOTATION("annotation", Group.HINT),
  PTR_ANNOTATION("ptr.annotation", Group.HINT),
  VAR_ANNOTATION("var.annotation", Group.HINT),
  CODEVIEW_ANNOTATION("codeview.annotation", Group.HINT),
  TRAP("trap", Group.HINT),
  DEBUGTRAP("debugtrap", Group.HINT),
  UBSANTRAP("ubsantrap", Group.HINT),
  FAKE_USE("fake.use", Group.HINT),
  SIDEEFFECT("sideeffect", Group.HINT),
  DONOTHING("donothing", Group.HINT),
  PREFETCH("prefetch", Group.HINT),
  PSEUDOPROBE("pseudoprobe", Group.HINT),
  NOALIAS_SCOPE_DECL("experimental.noalias.scope.decl", Group.HINT),
  WIDENABLE_CONDITION("experimental.widenable.condition", Group.HINT),
  ALLOW_RUNTIME_CHECK("allow.runtime.check", Group.HINT),
  ALLOW_UBSAN_CHECK("allow.ubsan.check", Group.HINT),
  ARITHMETIC_FENCE("arithmetic.fence", Group.HINT),
  SSA_COPY("ssa.copy", Group.HINT),
  LAUNDER_INVARIANT_GROUP("launder.invariant.group", Group.HINT),
  STRIP_INVARIANT_GROUP("strip.invariant.group", Group.HINT),
  PRESERVE_STATIC_OFFSET("preserve.static.offset", Group.HINT),
  THREADLOCAL_ADDRESS("threadlocal.address", Group.HINT),

  ABS("abs", Group.INTEGER),
  SMIN("smin", Group.INTEGER),
  SMAX("smax", Group.INTEGER),
  UMIN("umin", Group.INTEGER),
  UMAX("umax", Group.INTEGER),
  SCMP("scmp", Group.INTEGER),
  UCMP("ucmp", Group.INTEGER),
  CTLZ("ctlz", Group.INTEGER),
  CTTZ("cttz", Group.INTEGER),
  CTPOP("ctpop", Group.INTEGER),
  BSWAP("bswap", Group.INTEGER),
  BITREVERSE("bitreverse", Group.INTEGER),
  FSHL("fshl", Group.INTEGER),
  FSHR("fshr", Group.INTEGER),
  CLMUL("clmul", Group.INTEGER),
  SADD_SAT("sadd.sat", Group.INTEGER),
  UADD_SAT("uadd.sat", Group.INTEGER),
  SSUB_SAT("ssub.sat", Group.INTEGER),
  USUB_SAT("usub.sat", Group.INTEGER),
  SSHL_SAT("sshl.sat", Group.INTEGER),
  USHL_SAT("ushl.sat", Group.INTEGER),
  SADD_WITH_OVERFLOW("sadd.with.overflow", Group.INTEGER),
  UADD_WITH_OVERFLOW("uadd.with.overflow", Group.INTEGER),
  SSUB_WITH_OVERFLOW("ssub.with.overflow", Group.INTEGER),
  USUB_WITH_OVERFLOW("usub.with.overflow", Group.INTEGER),
  SMUL_WITH_OVERFLOW("smul.with.overflow", Group.INTEGER),
  UMUL_WITH_OVERFLOW("umul.with.overflow", Group.INTEGER),
  SMUL_FIX("smul.fix", Group.INTEGER),
  UMUL_FIX("umul.fix", Group.INTEGER),
  SDIV_FIX("sdiv.fix", Group.INTEGER),
  UDIV_FIX("udiv.fix", Group.INTEGER),
  SMUL_FIX_SAT("smul.fix.sat", Group.INTEGER),
  UMUL_FIX_SAT("umul.fix.sat", Group.INTEGER),
  SDIV_FIX_SAT("sdiv.fix.sat", Group.INTEGER),
  UDIV_FIX_SAT("udiv.fix.sat", Group.INTEGER),

  FABS("fabs", Group.FLOAT),
  COPYSIGN("copysign", Group.FLOAT),
  CANONICALIZE("canonicalize", Group.FLOAT),
  CEIL("ceil", Group.FLOAT),
  FLOOR("floor", Group.FLOAT),
  TRUNC("trunc", Group.FLOAT),
  RINT("rint", Group.FLOAT),
  NEARBYINT("nearbyint", Group.FLOAT),
  ROUND("round", Group.FLOAT),
  ROUNDEVEN("roundeven", Group.FLOAT),
  LROUND("lround", Group.FLOAT),
  LLROUND("llround", Group.FLOAT),
  LRINT("lrint", Group.FLOAT),
  LLRINT("llrint", Group.FLOAT),
  SQRT("sqrt", Group.FLOAT),
  FMA("fma", Group.FLOAT),
  FMULADD("fmuladd", Group.FLOAT),
  SIN("sin", Group.FLOAT),
  COS("cos", Group.FLOAT),
  TAN("tan", Group.FLOAT),
  ASIN("asin", Group.FLOAT),
  ACOS("acos", Group.FLOAT),
  ATAN("atan", Group.FLOAT),
  ATAN2("atan2", Group.FLOAT),
  SINH("sinh", Group.FLOAT),
  COSH("cosh", Group.FLOAT),
  TANH("tanh", Group.FLOAT),
  SINCOS("sincos", Group.FLOAT),
  SINCOSPI("sincospi", Group.FLOAT),
  EXP("exp", Group.FLOAT),
  EXP2("exp2", Group.FLOAT),
  EXP10("exp10", Group.FLOAT),
  LOG("log", Group.FLOAT),
  LOG2("log2", Group.FLOAT),
  LOG10("log10", Group.FLOAT),
  POW("pow", Group.FLOAT),
  POWI("powi", Group.FLOAT),
  LDEXP("ldexp", Group.FLOAT),
  FREXP("frexp", Group.FLOAT),
  MODF("modf", Group.FLOAT),
  MINNUM("minnum", Group.FLOAT),
  MAXNUM("maxnum", Group.FLOAT),
  MINIMUM("minimum", Group.FLOAT),
  MAXIMUM("maximum", Group.FLOAT),
  MINIMUMNUM("minimumnum", Group.FLOAT),
  MAXIMUMNUM("maximumnum", Group.FLOAT),
  IS_FPCLASS("is.fpclass", Group.FLOAT),
  FPTOSI_SAT("fptosi.sat", Group.FLOAT),
  FPTOUI_SAT("fptoui.sat", Group.FLOAT),
  FPTRUNC_ROUND("fptrunc.round", Group.FLOAT),
  CONVERT_FROM_FP16("convert.from.fp16", Group.FLOAT),
  CONVERT_TO_FP16("convert.to.fp16", Group.FLOAT),

  VECTOR_REDUCE_ADD("vector.reduce.add", Group.VECTOR),
  VECTOR_REDUCE_MUL("vector.reduce.mul", Group.VECTOR),
  VECTOR_REDUCE_AND("vector.reduce.and", Group.VECTOR),
  VECTOR_REDUCE_OR("vector.reduce.or", Group.VECTOR),
  VECTOR_REDUCE_XOR("vector.reduce.xor", Group.VECTOR),
  VECTOR_REDUCE_SMIN("vector.reduce.smin", Group.VECTOR),
  VECTOR_REDUCE_SMAX("vector.reduce.smax", Group.VECTOR),
  VECTOR_REDUCE_UMIN("vector.reduce.umin", Group.VECTOR),
  VECTOR_REDUCE_UMAX("vector.reduce.umax", Group.VECTOR),
  VECTOR_REDUCE_FADD("vector.reduce.fadd", Group.VECTOR),
  VECTOR_REDUCE_FMUL("vector.reduce.fmul", Group.VECTOR),
  VECTOR_REDUCE_FMIN("vector.reduce.fmin", Group.VECTOR),
  VECTOR_REDUCE_FMAX("vector.reduce.fmax", Group.VECTOR),
  VECTOR_REDUCE_FMINIMUM("vector.reduce.fminimum", Group.VECTOR),
  VECTOR_REDUCE_FMAXIMUM("vector.reduce.fmaximum", Group.VECTOR),
  VECTOR_PARTIAL_REDUCE_ADD("vector.partial.reduce.add", Group.VECTOR),
  VECTOR_PARTIAL_REDUCE_FADD("vector.partial.reduce.fadd", Group.VECTOR),
  VECTOR_REVERSE("vector.reverse", Group.VECTOR),
  VECTOR_EXTRACT("vector.extract", Group.VECTOR),
  VECTOR_INSERT("vector.insert", Group.VECTOR),
  VECTOR_SPLICE_LEFT("vector.splice.left", Group.VECTOR),
  VECTOR_SPLICE_RIGHT("vector.splice.right", Group.VECTOR),
  STEPVECTOR("stepvector", Group.VECTOR),
  GET_ACTIVE_LANE_MASK("get.active.lane.mask", Group.VECTOR),
  GET_VECTOR_LENGTH("experimental.get.vector.length", Group.VECTOR),
  LOOP_DEPENDENCE_RAW_MASK("loop.dependence.raw.mask", Group.VECTOR),
  LOOP_DEPENDENCE_WAR_MASK("loop.dependence.war.mask", Group.VECTOR),
  CTTZ_ELTS("experimental.cttz.elts", Group.VECTOR),
  VECTOR_COMPRESS("experimental.vector.compress", Group.VECTOR),
  VECTOR_EXTRACT_LAST_ACTIVE("experimental.vector.extract.last.active", Group.VECTOR),
  VECTOR_MATCH("experimental.vector.match", Group.VECTOR),
  MATRIX_MULTIPLY("matrix.multiply", Group.VECTOR),
  MATRIX_TRANSPOSE("matrix.transpose", Group.VECTOR),
  MATRIX_COLUMN_MAJOR_LOAD("matrix.column.major.load", Group.VECTOR),
  MATRIX_COLUMN_MAJOR_STORE("matrix.column.major.store", Group.VECTOR),

  // Families, whose members operation() tells apart
  CONSTRAINED("experimental.constrained", Group.FLOAT),
  VP("vp", Group.VECTOR),
  FPBUILTIN("fpbuiltin", Group.FLOAT),
  INSTRPROF("instrprof", Group.HINT),
  VECTOR_HISTOGRAM("experimental.vector.histogram", Group.VECTOR),
  VECTOR_INTERLEAVE("vector.interleave", Group.VECTOR),
  VECTOR_DEINTERLEAVE("vector.deinterleave", Group.VECTOR),

  /** Any other function whose name begins with {@code llvm.}. */
  OTHER("", Group.OTHER);

  /** What an intrinsic works on. */
  public enum Group {
    MEMORY,
    HINT,
    INTEGER,
    FLOAT,
    VECTOR,
    OTHER
  }

  static final String PREFIX = "llvm.";

  private static final Map<String, Intrinsic> BY_STEM = index();

  private final String stem;
  private final Group group;

  Intrinsic(String stem, Group group) {
    this.stem = stem;
    this.group = group;
  }

  private static Map<String, Intrinsic> index() {
    Map<String, Intrinsic> byStem = new HashMap<>(512);
    for (Intrinsic intrinsic : values()) {
      byStem.put(intrinsic.stem, intrinsic);
    }
    for (char factor = '2'; factor <= '8'; factor++) {
      byStem.put(VECTOR_INTERLEAVE.stem + factor, VECTOR_INTERLEAVE);
      byStem.put(VECTOR_DEINTERLEAVE.stem + factor, VECTOR_DEINTERLEAVE);
    }
    // These have other operands than the intrinsics whose names they begin with.
    byStem.put("memcpy.element", OTHER);
    byStem.put("memmove.element", OTHER);
    byStem.put("memset.element", OTHER);
    return byStem;
  }

  /** What a function of this name is, or null if it is no intrinsic. Callers cache the answer. */
  public static @Nullable Intrinsic of(String name) {
    if (!name.startsWith(PREFIX)) {
      return null;
    }
    for (int end = longestStem(name); end >= PREFIX.length(); end = shorterStem(name, end)) {
      Intrinsic intrinsic = BY_STEM.get(name.substring(PREFIX.length(), end));
      if (intrinsic != null) {
        return intrinsic;
      }
    }
    return OTHER;
  }

  public static @Nullable Intrinsic of(Function function) {
    return of(function.symbol());
  }

  /** Where the longest candidate for a name without its overloads ends. No stem is 64 long. */
  static int longestStem(String name) {
    return name.length() <= 64 ? name.length() : name.lastIndexOf('.', 64);
  }

  static int shorterStem(String name, int end) {
    return name.lastIndexOf('.', end - 1);
  }

  /** The intrinsic that an instruction calls, if it calls one. */
  public static @Nullable Intrinsic calledBy(Instruction instruction) {
    return instruction instanceof Call call && call.callee() instanceof Function callee
        ? of(callee)
        : null;
  }

  /** Whether an instruction starts or ends the life of a variable. */
  public static boolean marksLifetime(Instruction instruction) {
    Intrinsic intrinsic = calledBy(instruction);
    return intrinsic == LIFETIME_START || intrinsic == LIFETIME_END;
  }

  public Group group() {
    return group;
  }

  /** Whether the intrinsic attaches the text in its second argument to its first. */
  public boolean isAnnotation() {
    return this == ANNOTATION || this == PTR_ANNOTATION || this == VAR_ANNOTATION;
  }

  /** The name without overloads, such as {@code llvm.sadd.sat}. */
  public String baseName() {
    return PREFIX + stem;
  }

  /** The word of {@code name} after this family's, such as {@code fadd}. */
  public String operation(String name) {
    int start = Math.min(name.length(), PREFIX.length() + stem.length() + 1);
    int end = name.indexOf('.', start);
    return name.substring(start, end < 0 ? name.length() : end);
  }

  /** The module's declaration for these overloaded types, which is added if there is none. */
  public Function declare(IrModule module, Type... overloads) {
    List<Type> types = List.of(overloads);
    Function known = module.function(OverloadNames.of(baseName(), types));
    return known != null ? known : requireNonNull(IntrinsicTable.find(stem)).declare(module, types);
  }

  /** Inserts a call of an intrinsic whose only overload is the type of its first argument. */
  public Call call(IrBuilder builder, Value... arguments) {
    return builder.call(declare(builder.module(), arguments[0].type()), arguments);
  }
}
