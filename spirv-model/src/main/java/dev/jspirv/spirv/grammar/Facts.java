package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.grammar.Operand.Form;
import dev.jspirv.spirv.grammar.Operand.Quantifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the grammar says about one instruction or enumerant. Immutable.
 *
 * <p>The encoded row is a list of words: first the operands, then keys with their values, as in
 * {@code type result id |MemoryAccess? c=6 x=SPV_KHR_a,SPV_KHR_b v=1.4}.
 */
public final class Facts {
  private final Operand[] operands;
  private final List<Integer> capabilities;
  private final List<String> extensions;
  private final @Nullable Version version;

  private final String spelling;
  private final String textSpelling;
  private final boolean hasResultType;
  private final boolean hasResult;
  private final int resultWords;
  private final boolean isType;
  private final boolean isConstant;
  private final int requiredOperands;
  private final int firstEnumerated;
  private final boolean hasOnlyIds;

  public Facts(String name, String row) {
    List<String> words = split(row, ' ');
    operands = decodeOperands(words);
    List<Integer> numbers = new ArrayList<>();
    for (String number : values(words, "c=")) {
      numbers.add(Integer.valueOf(number));
    }
    capabilities = List.copyOf(numbers);
    extensions = values(words, "x=");

    version = Version.parse(value(words, "v=", "1.0"));
    spelling = value(words, "s=", name);
    textSpelling = value(words, "t=", spelling);
    hasResultType = row.startsWith("type");
    hasResult = hasResultType || row.startsWith("result");
    resultWords = (hasResultType ? 1 : 0) + (hasResult ? 1 : 0);
    isType = hasResult && name.startsWith("Type");
    isConstant = hasResult && (name.startsWith("Constant") || name.startsWith("SpecConstant"));

    int required = 0;
    int enumerated = -1;
    boolean onlyIds = true;
    for (int i = operands.length - 1; i >= 0; i--) {
      Form form = operands[i].form();
      required += operands[i].quantifier() == Quantifier.ONE ? 1 : 0;
      onlyIds &= form == Form.ID || form == Form.RESULT || form == Form.RESULT_TYPE;
      if (form == Form.VALUE || form == Form.MASK || form == Form.OPCODE) {
        enumerated = i;
      }
    }
    requiredOperands = required;
    firstEnumerated = enumerated;
    hasOnlyIds = onlyIds;
  }

  /** A row's other names. They come last in it, and reading them decodes nothing else. */
  static List<String> aliases(String row) {
    int start = row.lastIndexOf('=') + 1;
    return row.startsWith("a=", start - 2) ? split(row.substring(start), ',') : List.of();
  }

  /** The number of operands in the grammar, result type and result included. */
  public int operandCount() {
    return operands.length;
  }

  public Operand operand(int index) {
    return operands[index];
  }

  /** How many operands, result type and result included, are neither optional nor repeated. */
  public int requiredOperands() {
    return requiredOperands;
  }

  /** The index of the first operand that names a row of the grammar, or -1. */
  public int firstEnumerated() {
    return firstEnumerated;
  }

  public boolean hasOnlyIds() {
    return hasOnlyIds;
  }

  public boolean hasResultType() {
    return hasResultType;
  }

  public boolean hasResult() {
    return hasResult;
  }

  /** The index of the result among an instruction's operands, or -1. */
  public int resultIndex() {
    return hasResultType ? 1 : hasResult ? 0 : -1;
  }

  /** How many words the result type and the result take: 0, 1 or 2. */
  public int resultWords() {
    return resultWords;
  }

  /** Whether this instruction's result is a type. */
  public boolean isType() {
    return isType;
  }

  /** Whether this instruction's result is a constant or a specialization constant. */
  public boolean isConstant() {
    return isConstant;
  }

  /**
   * The numbers of the capabilities of which any one enables this row. For a capability, those that
   * it implies.
   */
  public List<Integer> capabilities() {
    return capabilities;
  }

  /** The extensions of which any one provides this row, the preferred one first. */
  public List<String> extensions() {
    return extensions;
  }

  /** The first version that needs no extension for this row, or null if all do. */
  public @Nullable Version version() {
    return version;
  }

  /** The name in the specification and in assembly, for an instruction without {@code Op}. */
  public String spelling() {
    return spelling;
  }

  /** The name in llvm-spirv's text form and in {@code __spirv_} calls. */
  public String textSpelling() {
    return textSpelling;
  }

  private static Operand[] decodeOperands(List<String> words) {
    List<Operand> operands = new ArrayList<>();
    for (String word : words) {
      if (word.indexOf('=') < 0) {
        operands.add(Operand.decode(word));
      }
    }
    return operands.toArray(new Operand[0]);
  }

  private static String value(List<String> words, String key, String absent) {
    for (String word : words) {
      if (word.startsWith(key)) {
        return word.substring(key.length());
      }
    }
    return absent;
  }

  private static List<String> values(List<String> words, String key) {
    return split(value(words, key, ""), ',');
  }

  private static List<String> split(String text, char separator) {
    // String.split takes no regular expression for a single plain character.
    return text.isEmpty() ? List.of() : List.of(text.split(String.valueOf(separator), -1));
  }
}
