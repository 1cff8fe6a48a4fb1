package dev.jspirv.spirv.read;

import dev.jspirv.spirv.generated.Decoration;
import org.jspecify.annotations.Nullable;

/** One decoration of an id or of a member, whichever instruction applied it. */
public final class Annotation {
  /** The {@link #member} of an annotation of the id itself. */
  public static final int WHOLE = -1;

  private final SpirvInstruction instruction;
  private final int decorationIndex;
  private final int member;

  Annotation(SpirvInstruction instruction, int decorationIndex, int member) {
    this.instruction = instruction;
    this.decorationIndex = decorationIndex;
    this.member = member;
  }

  /** The instruction that holds the decoration. For a group, it targets the group. */
  public SpirvInstruction instruction() {
    return instruction;
  }

  public int member() {
    return member;
  }

  /** The decoration's number. */
  public int value() {
    return instruction.operand(decorationIndex);
  }

  /** The decoration, or null if the grammar does not know its number. */
  public @Nullable Decoration decoration() {
    return Decoration.byValue(value());
  }

  /** The number of words that follow the decoration. */
  public int operandCount() {
    return instruction.operandCount() - decorationIndex - 1;
  }

  public int operand(int index) {
    return instruction.operand(decorationIndex + 1 + index);
  }

  /** A copy of the words that follow the decoration. */
  public int[] operands() {
    return instruction.operandsFrom(decorationIndex + 1);
  }

  public String string(int index) {
    return instruction.string(decorationIndex + 1 + index);
  }

  /** The index of the operand that follows the string at {@code index}. */
  public int afterString(int index) {
    return instruction.afterString(decorationIndex + 1 + index) - decorationIndex - 1;
  }
}
