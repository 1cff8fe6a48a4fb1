package dev.jspirv.ir.type;

import org.jspecify.annotations.Nullable;

/** What sort of type a {@link Type} is. */
public enum TypeKind {
  VOID("void", 0),
  LABEL("label", 0),
  METADATA("metadata", 0),
  TOKEN("token", 0),
  X86_AMX("x86_amx", 0),
  HALF("half", 16),
  BFLOAT("bfloat", 16),
  FLOAT("float", 32),
  DOUBLE("double", 64),
  X86_FP80("x86_fp80", 80),
  FP128("fp128", 128),
  PPC_FP128("ppc_fp128", 128),
  INTEGER(null, 0),
  POINTER(null, 0),
  TYPED_POINTER(null, 0),
  ARRAY(null, 0),
  VECTOR(null, 0),
  STRUCT(null, 0),
  FUNCTION(null, 0),
  TARGET(null, 0);

  private final @Nullable String keyword;
  private final int floatBits;

  TypeKind(@Nullable String keyword, int floatBits) {
    this.keyword = keyword;
    this.floatBits = floatBits;
  }

  /** The word that spells the kind's only type, or null if its types have parameters. */
  public @Nullable String keyword() {
    return keyword;
  }

  /** The width of a floating-point kind, and 0 for any other. */
  public int floatBits() {
    return floatBits;
  }
}
