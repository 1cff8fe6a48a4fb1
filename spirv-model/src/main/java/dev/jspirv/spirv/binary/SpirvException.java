package dev.jspirv.spirv.binary;

/** Says that a module is malformed or cannot be encoded, and where. */
public final class SpirvException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int NOWHERE = -1;

  private final int wordOffset;
  private final int textOffset;

  public SpirvException(String message) {
    this(message, NOWHERE, NOWHERE);
  }

  private SpirvException(String message, int wordOffset, int textOffset) {
    super(message);
    this.wordOffset = wordOffset;
    this.textOffset = textOffset;
  }

  public static SpirvException atWord(int offset, String message) {
    return new SpirvException(message, offset, NOWHERE);
  }

  public static SpirvException inText(int offset, String message) {
    return new SpirvException(message, NOWHERE, offset);
  }

  /** A fault of the binary at a word, introduced by the phrase that llvm-spirv's users match. */
  public static SpirvException invalidModule(int offset, String message) {
    return atWord(offset, "InvalidModule: Invalid SPIR-V module: " + message);
  }

  /** The offset of the faulty instruction in a binary, or -1. */
  public int wordOffset() {
    return wordOffset;
  }

  /** The byte offset of the fault in text or assembly, which gives its line and column, or -1. */
  public int textOffset() {
    return textOffset;
  }
}
