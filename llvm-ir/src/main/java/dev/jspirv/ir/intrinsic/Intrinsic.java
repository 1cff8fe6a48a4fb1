package dev.jspirv.ir.intrinsic;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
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
  // Memory
  MEMCPY("memcpy"),
  MEMCPY_INLINE("memcpy.inline"),
  MEMMOVE("memmove"),
  MEMSET("memset"),
  MEMSET_INLINE("memset.inline"),
  MEMSET_PATTERN("experimental.memset.pattern"),
  LIFETIME_START("lifetime.start"),
  LIFETIME_END("lifetime.end"),
  INVARIANT_START("invariant.start"),
  INVARIANT_END("invariant.end"),
  STACKSAVE("stacksave"),
  STACKRESTORE("stackrestore"),
  PTRMASK("ptrmask"),
  OBJECTSIZE("objectsize"),
  LOAD_RELATIVE("load.relative"),
  MASKED_LOAD("masked.load"),
  MASKED_STORE("masked.store"),
  MASKED_GATHER("masked.gather"),
  MASKED_SCATTER("masked.scatter"),
  MASKED_EXPANDLOAD("masked.expandload"),
  MASKED_COMPRESSSTORE("masked.compressstore"),

  // Hints
  ASSUME("assume"),
  EXPECT("expect"),
  EXPECT_WITH_PROBABILITY("expect.with.probability"),
  IS_CONSTANT("is.constant"),
  ANNOTATION("annotation"),
  PTR_ANNOTATION("ptr.annotation"),
  VAR_ANNOTATION("var.annotation"),
  CODEVIEW_ANNOTATION("codeview.annotation"),
  TRAP("trap"),
  DEBUGTRAP("debugtrap"),
  UBSANTRAP("ubsantrap"),
  FAKE_USE("fake.use"),
  SIDEEFFECT("sideeffect"),
  DONOTHING("donothing"),
  PREFETCH("prefetch"),
  PSEUDOPROBE("pseudoprobe"),
  NOALIAS_SCOPE_DECL("experimental.noalias.scope.decl"),
  WIDENABLE_CONDITION("experimental.widenable.condition"),
  ALLOW_RUNTIME_CHECK("allow.runtime.check"),
  ALLOW_UBSAN_CHECK("allow.ubsan.check"),
  ARITHMETIC_FENCE("arithmetic.fence"),
  SSA_COPY("ssa.copy"),
  LAUNDER_INVARIANT_GROUP("launder.invariant.group"),
  STRIP_INVARIANT_GROUP("strip.invariant.group"),
  PRESERVE_STATIC_OFFSET("preserve.static.offset"),

  // Integers
  ABS("abs"),
  SMIN("smin"),
  SMAX("smax"),
  UMIN("umin"),
  UMAX("umax"),
  SCMP("scmp"),
  UCMP("ucmp"),
  CTLZ("ctlz"),
  CTTZ("cttz"),
  CTPOP("ctpop"),
  BSWAP("bswap"),
  BITREVERSE("bitreverse"),
  FSHL("fshl"),
  FSHR("fshr"),
  CLMUL("clmul"),
  SADD_SAT("sadd.sat"),
  UADD_SAT("uadd.sat"),
  SSUB_SAT("ssub.sat"),
  USUB_SAT("usub.sat"),
  SSHL_SAT("sshl.sat"),
  USHL_SAT("ushl.sat"),
  SADD_WITH_OVERFLOW("sadd.with.overflow"),
  UADD_WITH_OVERFLOW("uadd.with.overflow"),
  SSUB_WITH_OVERFLOW("ssub.with.overflow"),
  USUB_WITH_OVERFLOW("usub.with.overflow"),
  SMUL_WITH_OVERFLOW("smul.with.overflow"),
  UMUL_WITH_OVERFLOW("umul.with.overflow"),
  SMUL_FIX("smul.fix"),
  UMUL_FIX("umul.fix"),
  SDIV_FIX("sdiv.fix"),
  UDIV_FIX("udiv.fix"),
  SMUL_FIX_SAT("smul.fix.sat"),
  UMUL_FIX_SAT("umul.fix.sat"),
  SDIV_FIX_SAT("sdiv.fix.sat"),
  UDIV_FIX_SAT("udiv.fix.sat"),

  // Floating point
  FABS("fabs"),
  COPYSIGN("copysign"),
  CANONICALIZE("canonicalize"),
  CEIL("ceil"),
  FLOOR("floor"),
  TRUNC("trunc"),
  RINT("rint"),
  NEARBYINT("nearbyint"),
  ROUND("round"),
  ROUNDEVEN("roundeven"),
  LROUND("lround"),
  LLROUND("llround"),
  LRINT("lrint"),
  LLRINT("llrint"),
  SQRT("sqrt"),
  FMA("fma"),
  FMULADD("fmuladd"),
  SIN("sin"),
  COS("cos"),
  TAN("tan"),
  ASIN("asin"),
  ACOS("acos"),
  ATAN("atan"),
  ATAN2("atan2"),
  SINH("sinh"),
  COSH("cosh"),
  TANH("tanh"),
  SINCOS("sincos"),
  SINCOSPI("sincospi"),
  EXP("exp"),
  EXP2("exp2"),
  EXP10("exp10"),
  LOG("log"),
  LOG2("log2"),
  LOG10("log10"),
  POW("pow"),
  POWI("powi"),
  LDEXP("ldexp"),
  FREXP("frexp"),
  MODF("modf"),
  MINNUM("minnum"),
  MAXNUM("maxnum"),
  MINIMUM("minimum"),
  MAXIMUM("maximum"),
  MINIMUMNUM("minimumnum"),
  MAXIMUMNUM("maximumnum"),
  IS_FPCLASS("is.fpclass"),
  FPTOSI_SAT("fptosi.sat"),
  FPTOUI_SAT("fptoui.sat"),
  FPTRUNC_ROUND("fptrunc.round"),
  CONVERT_FROM_FP16("convert.from.fp16"),
  CONVERT_TO_FP16("convert.to.fp16"),

  // Vectors
  VECTOR_REDUCE_ADD("vector.reduce.add"),
  VECTOR_REDUCE_MUL("vector.reduce.mul"),
  VECTOR_REDUCE_AND("vector.reduce.and"),
  VECTOR_REDUCE_OR("vector.reduce.or"),
  VECTOR_REDUCE_XOR("vector.reduce.xor"),
  VECTOR_REDUCE_SMIN("vector.reduce.smin"),
  VECTOR_REDUCE_SMAX("vector.reduce.smax"),
  VECTOR_REDUCE_UMIN("vector.reduce.umin"),
  VECTOR_REDUCE_UMAX("vector.reduce.umax"),
  VECTOR_REDUCE_FADD("vector.reduce.fadd"),
  VECTOR_REDUCE_FMUL("vector.reduce.fmul"),
  VECTOR_REDUCE_FMIN("vector.reduce.fmin"),
  VECTOR_REDUCE_FMAX("vector.reduce.fmax"),
  VECTOR_REDUCE_FMINIMUM("vector.reduce.fminimum"),
  VECTOR_REDUCE_FMAXIMUM("vector.reduce.fmaximum"),
  VECTOR_PARTIAL_REDUCE_ADD("vector.partial.reduce.add"),
  VECTOR_PARTIAL_REDUCE_FADD("vector.partial.reduce.fadd"),
  VECTOR_REVERSE("vector.reverse"),
  VECTOR_EXTRACT("vector.extract"),
  VECTOR_INSERT("vector.insert"),
  VECTOR_SPLICE_LEFT("vector.splice.left"),
  VECTOR_SPLICE_RIGHT("vector.splice.right"),
  STEPVECTOR("stepvector"),
  GET_ACTIVE_LANE_MASK("get.active.lane.mask"),
  CTTZ_ELTS("experimental.cttz.elts"),
  VECTOR_COMPRESS("experimental.vector.compress"),
  VECTOR_EXTRACT_LAST_ACTIVE("experimental.vector.extract.last.active"),
  VECTOR_MATCH("experimental.vector.match"),
  MATRIX_MULTIPLY("matrix.multiply"),
  MATRIX_TRANSPOSE("matrix.transpose"),
  MATRIX_COLUMN_MAJOR_LOAD("matrix.column.major.load"),
  MATRIX_COLUMN_MAJOR_STORE("matrix.column.major.store"),

  // Families, whose members operation() tells apart
  CONSTRAINED("experimental.constrained"),
  VP("vp"),
  FPBUILTIN("fpbuiltin"),
  INSTRPROF("instrprof"),
  VECTOR_HISTOGRAM("experimental.vector.histogram"),
  VECTOR_INTERLEAVE("vector.interleave"),
  VECTOR_DEINTERLEAVE("vector.deinterleave"),

  /** Any other function whose name begins with {@code llvm.}. */
  OTHER("");

  static final String PREFIX = "llvm.";

  private static final Map<String, Intrinsic> BY_STEM = index();

  private final String stem;

  Intrinsic(String stem) {
    this.stem = stem;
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
