package dev.jspirv.common.debug;

/** How a field of a node becomes operands, and back. */
public enum Codec {
  STRING,
  /** A literal, or in a non-semantic dialect a 32-bit constant. */
  NUMBER,
  /** A constant in every dialect. */
  SIZE,
  BOOLEAN,
  /** A number that only SPIR-V has. */
  ZERO,
  /** An id that only SPIR-V has. */
  NONE,
  SOURCE,
  /** A type, or nothing for {@code void}. */
  TYPE,
  /** A type that LLVM cannot do without. */
  REQUIRED_TYPE,
  /** The enclosing scope. LLVM has none where SPIR-V has the compilation unit. */
  PARENT,
  /** The enclosing scope, even if that is the compilation unit. */
  SCOPE,
  /** Any other node. */
  NODE,
  /** One operand for each node of a tuple. */
  NODES,
  /** A constant or a global. */
  VALUE,
  /** A number, a variable or an expression. */
  BOUND,
  FLAGS,
  TAG,
  ENCODING,
  LANGUAGE,
  STORAGE_CLASS,
  FORMAT_VERSION,
  DWARF_VERSION,
  ARGUMENT_NUMBER,
  /** The result type, then the parameter types. */
  SIGNATURE,
  /** A value and a name for each enumerator. */
  ENUMERATORS,
  MEMBERS,
  DIMENSIONS,
  LANES,
  /** Where a string's length is: a variable or an expression. */
  STRING_LENGTH,
  /** The function that a subprogram describes. */
  FUNCTION,
  /** The variable that holds a global, or the expression that computes it. */
  STORAGE
}
