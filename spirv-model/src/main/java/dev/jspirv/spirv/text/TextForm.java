package dev.jspirv.spirv.text;

import dev.jspirv.spirv.binary.SpirvBinary;
import java.util.Set;

/** Converts between a module's words and llvm-spirv's text form. Neither way changes a word. */
public final class TextForm {
  private TextForm() {}

  /** Whether the first token is the magic number in decimal. */
  public static boolean isText(byte[] bytes) {
    TextScanner scanner = new TextScanner(bytes);
    return scanner.peek() == '1' && scanner.takeWord().equals(Integer.toString(SpirvBinary.MAGIC));
  }

  public static int[] parse(byte[] text) {
    return new TextParser(text).parse();
  }

  /**
   * Prints as {@code --spirv-text} does. Two extensions have a section that llvm-spirv sets off by
   * a blank line whenever they are allowed, used or not.
   */
  public static byte[] print(int[] words, Set<String> allowedExtensions) {
    return new TextPrinter(
            words,
            allowedExtensions.contains("SPV_INTEL_memory_access_aliasing"),
            allowedExtensions.contains("SPV_INTEL_inline_assembly"))
        .print();
  }

  /** Prints as {@code --to-text} does, for which every extension is allowed. */
  public static byte[] convert(int[] words) {
    return new TextPrinter(words, true, true).print();
  }
}
