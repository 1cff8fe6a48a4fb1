package dev.jspirv.spirv.assembly;

import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.OperandPattern;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OperandKinds;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.EnumerantTable;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.text.TextScanner;

/**
 * Reads assembly as {@code spirv-as} does. Ids are numbered in the order of their first mention,
 * and the version is that of a leading {@code ; Version:} comment, or else the latest.
 */
public final class Assembler {
  /** Khronos' number for its assembler, whose output this is word for word. */
  private static final int GENERATOR = 7 << 16;

  /** Converting digits takes quadratic time, so their number is limited. */
  private static final int LONGEST_NUMBER = 4096;

  /** A wider number is spelled word by word, so that a short text cannot make a huge module. */
  private static final int WIDEST_NUMBER = 4096;

  private final TextScanner scanner;
  private final IntList words = new IntList(1 << 10);
  private final IdNames names;
  private final Definitions definitions = new Definitions();
  private final OperandPattern pattern = new OperandPattern();
  private final String leadingComments;

  /** Whether the disassembler has asked that ids keep their numbers. */
  private final boolean keepsNumbers;

  private final int idLimit;
  private int bound = 1;

  /** The offset of the instruction at hand. */
  private int offset;

  /** Whether a {@code !N} has ended the grammar's say over the instruction at hand. */
  private boolean isRaw;

  private Assembler(byte[] text) {
    scanner = new TextScanner(text);
    names = new IdNames(text);
    leadingComments = scanner.slice(0, scanner.position());
    keepsNumbers = leadingComments.contains(Disassembler.NUMERIC_IDS);
    idLimit = SpirvBinary.maxBound(text.length / 2);
  }

  /** Whether the text begins with an instruction. */
  public static boolean isAssembly(byte[] text) {
    TextScanner scanner = new TextScanner(text);
    int first = scanner.position();
    return isOpcode(
        scanner, isResult(scanner) ? scanner.tokenAfter(scanner.tokenAfter(first)) : first);
  }

  public static int[] assemble(byte[] text) {
    return new Assembler(text).module();
  }

  private static boolean isOpcode(TextScanner scanner, int at) {
    return scanner.at(at) == 'O'
        && scanner.at(at + 1) == 'p'
        && Character.isUpperCase(scanner.at(at + 2));
  }

  private static boolean isResult(TextScanner scanner) {
    return scanner.peek() == '%' && scanner.at(scanner.tokenAfter(scanner.position())) == '=';
  }

  private int[] module() {
    int[] header = {SpirvBinary.MAGIC, statedVersion().word(), GENERATOR, 0, 0};
    words.add(header, 0, header.length);
    while (!scanner.isAtEnd()) {
      instruction();
    }
    words.set(SpirvBinary.BOUND, bound);
    return words.toArray();
  }

  private Version statedVersion() {
    for (Version version : Version.values()) {
      if (leadingComments.contains("; Version: " + version)) {
        return version;
      }
    }
    return Version.LATEST;
  }

  private void instruction() {
    int start = scanner.position();
    boolean hasResult = isResult(scanner);
    if (hasResult) {
      skipResult();
    }
    Op op = opcode();
    if (op.facts().hasResult() != hasResult) {
      throw SpirvException.inText(
          start, "Op" + op + (hasResult ? " has no result" : " needs '%name =' before it"));
    }
    offset = words.size();
    words.add(0);
    operands(op, start);
    int count = words.size() - offset;
    if (count > SpirvBinary.MAX_WORD_COUNT) {
      throw SpirvException.inText(start, "Op" + op + " has more than 65535 words");
    }
    words.set(offset, SpirvBinary.firstWord(op, count));
    definitions.observe(op, words.array(), offset, words.size(), bound);
  }

  /** The result is numbered after its type, which is written later. */
  private void skipResult() {
    skipId();
    int start = scanner.position();
    if (!scanner.takeWord().equals("=")) {
      throw scanner.expected(start, "'='");
    }
  }

  private Op opcode() {
    int start = scanner.position();
    Op op = isOpcode(scanner, start) ? Op.byName(scanner.takeWord().substring(2)) : null;
    if (op == null) {
      throw scanner.expected(start, "an instruction");
    }
    return op;
  }

  private void operands(Op op, int start) {
    pattern.start(op.facts());
    isRaw = false;
    if (op.facts().hasResultType()) {
      operand(op);
    }
    if (op.facts().hasResult()) {
      pattern.next();
      words.add(idAt(start));
    }
    while (!scanner.isAtEnd() && !isResult(scanner) && !isOpcode(scanner, scanner.position())) {
      operand(op);
      if (words.size() - offset > SpirvBinary.MAX_WORD_COUNT) {
        return;
      }
    }
    if (!isRaw && !keepsNumbers && !pattern.isComplete()) {
      throw scanner.expected(scanner.position(), "another operand of Op" + op);
    }
  }

  private void operand(Op op) {
    isRaw |= scanner.peek() == '!';
    if (isRaw) {
      rawOperand();
      return;
    }
    Operand expected = pattern.next();
    if (expected == null) {
      throw scanner.expected(scanner.position(), "the end of Op" + op);
    }
    switch (expected.form()) {
      case RESULT_TYPE, RESULT, ID -> words.add(idAt(skipId()));
      case LITERAL -> number(IntegerType.WORD);
      case FLOAT -> number(FloatType.FLOAT);
      case NUMBER, CASE -> number(typeOfFirstOperand());
      case STRING -> string();
      case EXT_INST -> extendedInstruction();
      case OPCODE -> pattern.nest(row(Op.TABLE, "an instruction without 'Op'"));
      case VALUE, MASK -> pattern.addParameters(expected, enumerated(expected));
    }
  }

  private void rawOperand() {
    switch (scanner.peek()) {
      case '%' -> words.add(idAt(skipId()));
      case '"' -> string();
      case '!' -> {
        scanner.moveTo(scanner.position() + 1);
        number(IntegerType.WORD);
      }
      default -> number(IntegerType.WORD);
    }
  }

  /** Moves past an id, and returns where it starts. */
  private int skipId() {
    int start = scanner.position();
    int end = scanner.tokenEnd(start);
    if (scanner.peek() != '%' || end == start + 1) {
      throw scanner.expected(start, "an id such as %name");
    } else if (keepsNumbers && !isWord(scanner.slice(start + 1, end))) {
      throw scanner.expected(start, "a numeric id, as the leading comment says");
    }
    scanner.moveTo(end);
    return start;
  }

  private static boolean isWord(String digits) {
    for (int i = 0; i < digits.length(); i++) {
      if (!TextScanner.isDigit(digits.charAt(i))) {
        return false;
      }
    }
    return digits.length() <= 10 && Long.parseLong(digits) <= 0xffff_ffffL;
  }

  private int idAt(int start) {
    int end = scanner.tokenEnd(start);
    int id =
        keepsNumbers
            ? Integer.parseUnsignedInt(scanner.slice(start + 1, end))
            : names.number(start, end);
    // A kept number that passes for an id may be a literal, which says nothing of the bound.
    bound = id < idLimit ? Math.max(bound, id + 1) : bound;
    return id;
  }

  private NumberType typeOfFirstOperand() {
    NumberType type = definitions.numberType(words.get(offset + 1));
    if (type == null) {
      throw SpirvException.inText(
          scanner.position(), "this number's type is not a scalar type that is defined above");
    }
    return type;
  }

  private void number(NumberType type) {
    int start = scanner.position();
    String text = scanner.takeWord();
    if (text.length() > LONGEST_NUMBER) {
      throw scanner.expected(start, "a number of at most " + LONGEST_NUMBER + " characters");
    } else if (type.width() > WIDEST_NUMBER) {
      throw scanner.expected(start, "words, as in !1 !0, for a type this wide");
    }
    try {
      type.encode(text, words);
    } catch (NumberFormatException e) {
      throw scanner.expected(start, "a number that fits " + type.friendlyName());
    }
  }

  /** Takes a string, in which a backslash stands for the character after it. */
  private void string() {
    if (scanner.peek() != '"') {
      throw scanner.expected(scanner.position(), "a string");
    }
    StringBuilder value = new StringBuilder();
    int at = scanner.position() + 1;
    for (; scanner.at(at) != '"'; at++) {
      at += scanner.at(at) == '\\' ? 1 : 0;
      if (scanner.at(at) < 0) {
        throw SpirvException.inText(scanner.position(), "the string has no closing quote");
      }
      value.append((char) scanner.at(at));
    }
    scanner.takeString(value.toString(), at, words);
  }

  private void extendedInstruction() {
    ExtInstSet set = definitions.importedSet(words.get(words.size() - 1));
    if (set == null || TextScanner.isDigit(scanner.peek())) {
      number(IntegerType.WORD);
    } else {
      row(set.instructions(), "an instruction of " + set.importName());
    }
    pattern.nest(set, words.get(words.size() - 1));
  }

  /** Takes and appends a value, or bits joined by {@code |}, and returns the word. */
  private int enumerated(Operand expected) {
    EnumerantTable<?> table = OperandKinds.table(expected.kind());
    if (expected.form() == Operand.Form.VALUE) {
      return row(table, "a " + table.kind()).value();
    }
    int start = scanner.position();
    int mask = 0;
    for (String name : scanner.takeWord().split("\\|", -1)) {
      Enumerant bit = table.byName(name);
      if (bit == null) {
        throw scanner.expected(start, "a " + table.kind() + " mask");
      }
      mask |= bit.value();
    }
    words.add(mask);
    return mask;
  }

  /** Takes the name of a row and appends its number. */
  private <E extends Enumerant> E row(EnumerantTable<E> table, String what) {
    E row = scanner.takeRow(table, what);
    words.add(row.value());
    return row;
  }
}
