package dev.jspirv.parser;

import static dev.jspirv.parser.LlvmIrParser.EOF;

import java.util.Locale;

/** Puts what the parser expected into words, from the names that the grammar gives to things. */
final class Expectations {
  private static final int MOST_LISTED = 4;

  private Expectations() {}

  static String token(int kind) {
    if (kind == EOF) {
      return "top-level entity";
    }
    String[] literals = LlvmIrParser.literals();
    if (kind < literals.length && literals[kind] != null) {
      return literals[kind];
    }
    return LlvmIrParser.names()[kind].toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Lists a few kinds of token, given as numbers between spaces, or else names their rule. */
  static String choice(String rule, String kinds) {
    if (kinds.isEmpty()) {
      return "')'";
    }
    String[] numbers = kinds.trim().split(" ", -1);
    if (numbers.length > MOST_LISTED || rule.equals("endOfBody")) {
      return subject(rule);
    }
    StringBuilder list = new StringBuilder();
    for (int i = 0; i < numbers.length; i++) {
      list.append(i == 0 ? "" : i < numbers.length - 1 ? ", " : " or ");
      list.append(token(Integer.parseInt(numbers[i])));
    }
    return list.toString();
  }

  private static String subject(String rule) {
    return switch (rule) {
      case "value", "constant" -> "value token";
      case "instruction", "endOfBody" -> "instruction opcode";
      case "metadataOrNull", "localMetadata" -> "metadata operand";
      case "field", "genericField" -> "a value for the field";
      case "variableProperty" -> "a property of a global variable";
      case "attribute" -> "attribute";
      default -> "type";
    };
  }
}
