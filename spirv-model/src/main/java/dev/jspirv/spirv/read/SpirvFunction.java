package dev.jspirv.spirv.read;

/** The extent of one function in a module. */
public final class SpirvFunction {
  private final Instructions instructions;
  private final int start;
  private final int firstBlock;
  private final int end;

  /** Takes the offsets of OpFunction, of the first OpLabel (or the end), and of OpFunctionEnd. */
  SpirvFunction(Instructions instructions, int start, int firstBlock, int end) {
    this.instructions = instructions;
    this.start = start;
    this.firstBlock = firstBlock;
    this.end = end;
  }

  public int id() {
    return instructions.word(start + 2);
  }

  /** The {@code OpFunction}. */
  public SpirvInstruction header() {
    return instructions.at(start);
  }

  /** Whether an offset lies between {@code OpFunction} and {@code OpFunctionEnd}. */
  public boolean encloses(int offset) {
    return offset > start && offset < end;
  }

  /** The offset of {@code OpFunctionEnd}. */
  public int end() {
    return end;
  }

  public boolean isDeclaration() {
    return firstBlock == end;
  }

  /** What lies between the header and the first block: parameters, and perhaps debug lines. */
  public Iterable<SpirvInstruction> parameters() {
    return instructions.range(header().end(), firstBlock);
  }

  /** The instructions from the first {@code OpLabel} up to, but without, {@code OpFunctionEnd}. */
  public Iterable<SpirvInstruction> body() {
    return instructions.range(firstBlock, end);
  }

  /** A cursor over the {@link #body}. */
  public InstructionCursor cursor() {
    return new InstructionCursor(instructions, firstBlock, end);
  }
}
