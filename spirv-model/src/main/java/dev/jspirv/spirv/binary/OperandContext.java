package dev.jspirv.spirv.binary;

import org.jspecify.annotations.Nullable;

/** What the layout of some operands depends on, outside their instruction. */
public interface OperandContext {
  /** The words of a literal of the type of {@code value}, which is the selector of a switch. */
  int literalWords(int value);

  /** The set that {@code id} imports, or null if its grammar is unknown. */
  @Nullable ExtInstSet importedSet(int id);
}
