package dev.jspirv.spirv.grammar;

import java.util.ArrayList;
import java.util.List;

/**
 * One operand of an instruction, or one parameter of an enumerant.
 *
 * @param kind for {@link Form#VALUE} and {@link Form#MASK}, the name of the operand's table
 */
public record Operand(Form form, String kind, Quantifier quantifier) {
  /** How an operand is encoded. */
  public enum Form {
    RESULT_TYPE,
    RESULT,
    ID,
    /** A 32-bit integer. */
    LITERAL,
    /** A 32-bit float. */
    FLOAT,
    STRING,
    /** A number as wide as the instruction's result type. */
    NUMBER,
    /** A label of {@code OpSwitch}, as wide as the selector. */
    CASE,
    /** The number of an extended instruction, whose own operands follow. */
    EXT_INST,
    /** The opcode in {@code OpSpecConstantOp}, whose own operands follow. */
    OPCODE,
    /** An enumerant, whose parameters follow. */
    VALUE,
    /** A set of bits, whose parameters follow from the lowest bit up. */
    MASK
  }

  /** How often an operand occurs. */
  public enum Quantifier {
    ONE,
    OPTIONAL,
    /** Any number of times. Neighbours with this quantifier repeat as a group. */
    MANY
  }

  /** Decodes the words of a row up to an offset. */
  static Operand[] decodeAll(String row, int end) {
    List<Operand> operands = new ArrayList<>();
    for (int from = 0, to; from < end; from = to + 1) {
      int space = row.indexOf(' ', from);
      to = space < 0 ? end : space;
      operands.add(decode(row.substring(from, to)));
    }
    return operands.toArray(new Operand[0]);
  }

  private static Operand decode(String word) {
    Quantifier quantifier =
        switch (word.charAt(word.length() - 1)) {
          case '?' -> Quantifier.OPTIONAL;
          case '*' -> Quantifier.MANY;
          default -> Quantifier.ONE;
        };
    String name = quantifier == Quantifier.ONE ? word : word.substring(0, word.length() - 1);
    if (name.charAt(0) == '|') {
      return new Operand(Form.MASK, name.substring(1).intern(), quantifier);
    }
    Form form =
        switch (name) {
          case "type" -> Form.RESULT_TYPE;
          case "result" -> Form.RESULT;
          case "id" -> Form.ID;
          case "literal" -> Form.LITERAL;
          case "float" -> Form.FLOAT;
          case "string" -> Form.STRING;
          case "number" -> Form.NUMBER;
          case "case" -> Form.CASE;
          case "extinst" -> Form.EXT_INST;
          case "opcode" -> Form.OPCODE;
          default -> Form.VALUE;
        };
    return new Operand(form, form == Form.VALUE ? name.intern() : "", quantifier);
  }
}
