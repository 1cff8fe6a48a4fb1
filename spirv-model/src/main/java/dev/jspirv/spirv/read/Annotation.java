package dev.jspirv.spirv.read;

import dev.jspirv.spirv.generated.Decoration;
import org.jspecify.annotations.Nullable;

/** One decoration of an id or of a member, whichever instruction applied it. */
public final class Annotation {
  /** The {@link #member} of an annotation of the id itself. */
  public static final int WHOLE = -1;

  private final Instructions instructions;
  private final int offset;
  private final int value;
  private final int member;

  Annotation(Instructions instructions, int offset, int value, int member) {
    this.instructions = instructions;
    this.offset = offset;
    this.value = value;
    this.member = member;
  }

  /** The instruction that holds the decoration. For a group, it targets the group. */
  public SpirvInstruction instruction() {
    return instructions.at(offset);
  }

  public int member() {
    return member;
  }

  /** The decoration's number. */
  public int value() {
    return value;
  }

  /** The decoration, or null if the grammar does not know its number. */
  public @Nullable Decoration decoration() {
    return Decoration.byValue(value());
  }

  /** The number of words that follow the decoration. */
  public int operandCount() {
    return instruction().operandCount() - first();
  }

  public int operand(int index) {
    return instruction().operand(first() + index);
  }

  /** A copy of the words that follow the decoration. */
  public int[] operands() {
    return instruction().operandsFrom(first());
  }

  public String string(int index) {
    return instruction().string(first() + index);
  }

  /** The index of the operand that follows the string at {@code index}. */
  public int afterString(int index) {
    return instruction().afterString(first() + index) - first();
  }

  /** The instruction's operand that follows the decoration. */
  private int first() {
    return Annotations.decorationIndex(instructions.op(offset)) + 1;
  }
}
