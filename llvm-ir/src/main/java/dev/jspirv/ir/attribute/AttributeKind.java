package dev.jspirv.ir.attribute;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every attribute of LLVM 22, in the order in which LLVM prints them. */
public enum AttributeKind {
  ALLOC_ALIGN("allocalign", 80),
  ALLOC_PTR("allocptr", 81),
  ALWAYS_INLINE("alwaysinline", 2),
  BUILTIN("builtin", 35),
  COLD("cold", 36),
  CONVERGENT("convergent", 43),
  CORO_DESTROY_ONLY_WHEN_COMPLETE("coro_only_destroy_when_complete", 90),
  CORO_ELIDE_SAFE("coro_elide_safe", 98),
  DEAD_ON_RETURN("dead_on_return", 103),
  DEAD_ON_UNWIND("dead_on_unwind", 91),
  DISABLE_SANITIZER_INSTRUMENTATION("disable_sanitizer_instrumentation", 78),
  FN_RET_THUNK_EXTERN("fn_ret_thunk_extern", 84),
  HOT("hot", 72),
  HYBRID_PATCHABLE("hybrid_patchable", 95),
  IMM_ARG("immarg", 60),
  IN_REG("inreg", 5),
  INLINE_HINT("inlinehint", 4),
  JUMP_TABLE("jumptable", 40),
  MIN_SIZE("minsize", 6),
  MUST_PROGRESS("mustprogress", 70),
  NAKED("naked", 7),
  NEST("nest", 8),
  NO_ALIAS("noalias", 9),
  NO_BUILTIN("nobuiltin", 10),
  NO_CALLBACK("nocallback", 71),
  NO_CF_CHECK("nocf_check", 56),
  NO_CREATE_UNDEF_OR_POISON("nocreateundeforpoison", 105),
  NO_DIVERGENCE_SOURCE("nodivergencesource", 100),
  NO_DUPLICATE("noduplicate", 12),
  NO_EXT("noext", 99),
  NO_FREE("nofree", 62),
  NO_IMPLICIT_FLOAT("noimplicitfloat", 13),
  NO_INLINE("noinline", 14),
  NO_MERGE("nomerge", 66),
  NO_PROFILE("noprofile", 73),
  NO_RECURSE("norecurse", 48),
  NO_RED_ZONE("noredzone", 16),
  NO_RETURN("noreturn", 17),
  NO_SANITIZE_BOUNDS("nosanitize_bounds", 79),
  NO_SANITIZE_COVERAGE("nosanitize_coverage", 76),
  NO_SYNC("nosync", 63),
  NO_UNDEF("noundef", 68),
  NO_UNWIND("nounwind", 18),
  NON_LAZY_BIND("nonlazybind", 15),
  NON_NULL("nonnull", 39),
  NULL_POINTER_IS_VALID("null_pointer_is_valid", 67),
  OPT_FOR_FUZZING("optforfuzzing", 57),
  OPT_DEBUG("optdebug", 88),
  OPT_SIZE("optsize", 19),
  OPT_NONE("optnone", 37),
  PRESPLIT_COROUTINE("presplitcoroutine", 83),
  READ_NONE("readnone", 20),
  READ_ONLY("readonly", 21),
  RETURNED("returned", 22),
  RETURNS_TWICE("returns_twice", 23),
  SIGN_EXT("signext", 24),
  SAFE_STACK("safestack", 44),
  SANITIZE_ADDRESS("sanitize_address", 30),
  SANITIZE_ALLOC_TOKEN("sanitize_alloc_token", 104),
  SANITIZE_HW_ADDRESS("sanitize_hwaddress", 55),
  SANITIZE_MEM_TAG("sanitize_memtag", 64),
  SANITIZE_MEMORY("sanitize_memory", 32),
  SANITIZE_NUMERICAL_STABILITY("sanitize_numerical_stability", 93),
  SANITIZE_REALTIME("sanitize_realtime", 96),
  SANITIZE_REALTIME_BLOCKING("sanitize_realtime_blocking", 97),
  SANITIZE_THREAD("sanitize_thread", 31),
  SANITIZE_TYPE("sanitize_type", 101),
  SHADOW_CALL_STACK("shadowcallstack", 58),
  SKIP_PROFILE("skipprofile", 85),
  SPECULATABLE("speculatable", 53),
  SPECULATIVE_LOAD_HARDENING("speculative_load_hardening", 59),
  STACK_PROTECT("ssp", 26),
  STACK_PROTECT_REQ("sspreq", 27),
  STACK_PROTECT_STRONG("sspstrong", 28),
  STRICT_FP("strictfp", 54),
  SWIFT_ASYNC("swiftasync", 75),
  SWIFT_ERROR("swifterror", 47),
  SWIFT_SELF("swiftself", 46),
  WILL_RETURN("willreturn", 61),
  WRITABLE("writable", 89),
  WRITE_ONLY("writeonly", 52),
  ZERO_EXT("zeroext", 34),
  BY_REF("byref", 69, Shape.TYPE),
  BY_VAL("byval", 3, Shape.TYPE),
  ELEMENT_TYPE("elementtype", 77, Shape.TYPE),
  IN_ALLOCA("inalloca", 38, Shape.TYPE),
  PREALLOCATED("preallocated", 65, Shape.TYPE),
  SRET("sret", 29, Shape.TYPE),
  ALIGN("align", 1, Shape.INTEGER),
  ALLOC_KIND("allockind", 82, Shape.INTEGER),
  ALLOC_SIZE("allocsize", 51, Shape.INTEGER),
  CAPTURES("captures", 102, Shape.INTEGER),
  DEREFERENCEABLE("dereferenceable", 41, Shape.INTEGER),
  DEREFERENCEABLE_OR_NULL("dereferenceable_or_null", 42, Shape.INTEGER),
  MEMORY("memory", 86, Shape.INTEGER),
  NO_FP_CLASS("nofpclass", 87, Shape.INTEGER),
  ALIGN_STACK("alignstack", 25, Shape.INTEGER),
  UW_TABLE("uwtable", 33, Shape.INTEGER),
  VSCALE_RANGE("vscale_range", 74, Shape.INTEGER),
  RANGE("range", 92, Shape.RANGE),
  INITIALIZES("initializes", 94, Shape.RANGE_LIST),
  /** Any {@code "key"="value"} attribute. It has neither keyword nor code. */
  STRING("", 0, Shape.STRING);

  /** What an attribute carries besides its kind. */
  public enum Shape {
    FLAG,
    INTEGER,
    TYPE,
    RANGE,
    RANGE_LIST,
    STRING
  }

  private static final @Nullable AttributeKind[] BY_CODE = new AttributeKind[128];
  private static final Map<String, AttributeKind> BY_KEYWORD = new HashMap<>(256);

  static {
    for (AttributeKind kind : values()) {
      if (kind != STRING) {
        BY_CODE[kind.code] = kind;
        BY_KEYWORD.put(kind.keyword, kind);
      }
    }
  }

  private final String keyword;
  private final int code;
  private final Shape shape;

  AttributeKind(String keyword, int code) {
    this(keyword, code, Shape.FLAG);
  }

  AttributeKind(String keyword, int code, Shape shape) {
    this.keyword = keyword;
    this.code = code;
    this.shape = shape;
  }

  /** Returns the kind that text spells so, or null. */
  public static @Nullable AttributeKind forKeyword(String keyword) {
    return BY_KEYWORD.get(keyword);
  }

  /** Returns the kind that bitcode numbers so, or null. */
  public static @Nullable AttributeKind forCode(long code) {
    return code >= 0 && code < BY_CODE.length ? BY_CODE[(int) code] : null;
  }

  public String keyword() {
    return keyword;
  }

  /** Returns the number that stands for this kind in bitcode. */
  public int code() {
    return code;
  }

  public Shape shape() {
    return shape;
  }
}
