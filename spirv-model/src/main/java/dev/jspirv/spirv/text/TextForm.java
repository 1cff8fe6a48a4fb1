package dev.jspirv.spirv.text;

import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import java.util.Collections;
import java.util.Set;

/** Converts between a module's words and llvm-spirv's text form. */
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
            allows(allowedExtensions, Capability.MemoryAccessAliasingINTEL),
            allows(allowedExtensions, Capability.AsmINTEL))
        .print();
  }

  private static boolean allows(Set<String> extensions, Capability capability) {
    return !Collections.disjoint(extensions, capability.facts().extensions());
  }

  /** Prints as {@code --to-text} does, for which every extension is allowed. */
  public static byte[] convert(int[] words) {
    SpirvBinary.checkHeader(words);
    return new TextPrinter(reverseImports(words), true, true).print();
  }

  /** Parses as {@code --to-binary} does. */
  public static int[] convert(byte[] text) {
    return reverseImports(parse(text));
  }

  /** Each conversion by llvm-spirv turns the imports around, and golden files record that. */
  private static int[] reverseImports(int[] words) {
    int start = SpirvBinary.HEADER_WORDS;
    while (start < words.length && !isImport(words, start)) {
      start = SpirvBinary.end(words, start);
    }
    int end = start;
    while (end < words.length && isImport(words, end)) {
      end = SpirvBinary.end(words, end);
    }
    int[] reversed = words.clone();
    for (int offset = start; offset < end; ) {
      int next = SpirvBinary.end(words, offset);
      System.arraycopy(words, offset, reversed, start + end - next, next - offset);
      offset = next;
    }
    return reversed;
  }

  private static boolean isImport(int[] words, int offset) {
    return (words[offset] & 0xffff) == Op.ExtInstImport.value();
  }
}
