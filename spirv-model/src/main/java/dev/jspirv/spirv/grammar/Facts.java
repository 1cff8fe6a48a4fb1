package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.grammar.Operand.Form;
import dev.jspirv.spirv.grammar.Operand.Quantifier;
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
    int equals = row.indexOf('=');
    String keys = equals < 0 ? "" : row.substring(equals - 1);
    operands = Operand.decodeAll(row, row.length() - keys.length());
    capabilities = numbers(split(value(keys, "c=", "")));
    extensions = split(value(keys, "x=", ""));
    String since = value(keys, "v=", "");
    version = since.isEmpty() ? Version.V1_0 : Version.parse(since);
    spelling = value(keys, "s=", name);
    textSpelling = value(keys, "t=", spelling);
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
    return row.startsWith("a=", start - 2) ? split(row.substring(start)) : List.of();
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

  private static String value(String keys, String key, String absent) {
    int at = keys.isEmpty() ? -1 : keys.indexOf(key);
    if (at < 0) {
      return absent;
    }
    int end = keys.indexOf(' ', at);
    return keys.substring(at + key.length(), end < 0 ? keys.length() : end);
  }

  private static List<String> split(String list) {
    if (list.indexOf(',') < 0) {
      return list.isEmpty() ? List.of() : List.of(list);
    }
    return List.of(list.split(",", -1));
  }

  private static List<Integer> numbers(List<String> texts) {
    Integer[] numbers = new Integer[texts.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Integer.valueOf(texts.get(i));
    }
    return List.of(numbers);
  }
}
