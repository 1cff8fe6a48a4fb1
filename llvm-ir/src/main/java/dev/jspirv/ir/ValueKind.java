package dev.jspirv.ir;

/** What sort of value a {@link Value} is, for dispatch by {@code switch}. */
public enum ValueKind {
  INSTRUCTION,
  ARGUMENT,
  BLOCK,
  INLINE_ASM,
  METADATA,
  PLACEHOLDER,
  FUNCTION,
  VARIABLE,
  ALIAS,
  IFUNC,
  INTEGER,
  FLOAT,
  /** The {@code null} pointer, {@code zeroinitializer}, or the token {@code none}. */
  ZERO,
  UNDEF,
  POISON,
  AGGREGATE,
  DATA,
  SPLAT,
  EXPRESSION,
  BLOCK_ADDRESS,
  DSO_LOCAL_EQUIVALENT,
  NO_CFI,
  PTRAUTH
}
