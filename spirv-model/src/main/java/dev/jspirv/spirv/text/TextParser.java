package dev.jspirv.spirv.text;

import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.ImportedSets;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.OperandPattern;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OperandKinds;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.grammar.Operand.Form;
import org.jspecify.annotations.Nullable;

/**
 * Reads the text form. Any enumerant may be given by name or by number.
 *
 * <p>Hand-written files often miscount an instruction's words, and llvm-spirv lets them. So an
 * instruction ends where a line begins with a count and an instruction's name.
 */
final class TextParser {
  private final TextScanner scanner;
  private final IntList words = new IntList(1 << 10);
  private final OperandPattern pattern = new OperandPattern();
  private final ImportedSets sets = new ImportedSets();

  TextParser(byte[] text) {
    scanner = new TextScanner(text);
  }

  int[] parse() {
    int[] headerPositions = new int[SpirvBinary.HEADER_WORDS];
    for (int i = 0; i < headerPositions.length; i++) {
      headerPositions[i] = scanner.position();
      words.add(number());
    }
    while (!scanner.isAtEnd()) {
      instruction();
    }
    int[] module = words.toArray();
    try {
      SpirvBinary.checkHeader(module);
    } catch (SpirvException e) {
      throw SpirvException.inText(headerPositions[e.wordOffset()], String.valueOf(e.getMessage()));
    }
    return module;
  }

  private void instruction() {
    int start = scanner.position();
    int statedCount = number();
    Op op = scanner.takeRow(Op.TABLE, "an instruction");
    if (statedCount == 0 && (scanner.isAtEnd() || isAtInstruction())) {
      return; // It has no words at all.
    }
    int offset = words.size();
    words.add(0);
    pattern.start(op.facts());
    while (!scanner.isAtEnd() && !isAtInstruction()) {
      operand(op, words.size() - offset, statedCount);
    }
    int count = words.size() - offset;
    if (count > SpirvBinary.MAX_WORD_COUNT) {
      throw SpirvException.inText(start, op + " has more than 65535 words");
    } else if (count < statedCount && op != Op.ExtInst && !pattern.isComplete()) {
      throw scanner.expected(scanner.position(), "another operand of " + op);
    }
    words.set(offset, SpirvBinary.firstWord(op, count));
    sets.observe(op, words.array(), offset, words.size());
  }

  private boolean isAtInstruction() {
    int position = scanner.position();
    int before = position - 1;
    while (scanner.at(before) == ' ' || scanner.at(before) == '\t') {
      before--;
    }
    return scanner.at(before) == '\n'
        && Character.isLetter(scanner.at(scanner.tokenAfter(position)));
  }

  private void operand(Op op, int index, int statedCount) {
    Operand expected = pattern.next();
    if (scanner.peek() == '"') {
      string(4L * (statedCount - index));
      return;
    }
    int word = Character.isLetter(scanner.peek()) ? named(op, index, expected) : number();
    if (expected != null && (expected.form() == Form.VALUE || expected.form() == Form.MASK)) {
      pattern.addParameters(expected, word);
    }
    words.add(word);
  }

  private int named(Op op, int index, @Nullable Operand expected) {
    Form form = expected == null ? Form.LITERAL : expected.form();
    if (expected != null && form == Form.VALUE) {
      Enumerant row = scanner.takeRow(OperandKinds.table(expected.kind()), "a " + expected.kind());
      return TextScanner.isDigit(scanner.peek()) ? withNumericOperand(row).value() : row.value();
    } else if (form == Form.EXT_INST) {
      ExtInstSet set = sets.get(words.get(words.size() - 1));
      if (set != null) {
        return scanner.takeRow(set.instructions(), "an instruction of " + set.importName()).value();
      }
    } else if (form == Form.OPCODE
        || (op == Op.SpecConstantArchitectureINTEL
            && index == TextPrinter.ARCHITECTURE_COMPARISON)) {
      return scanner.takeRow(Op.TABLE, "an instruction").value();
    }
    return number();
  }

  /** Two pairs of decorations share their names. The older of each has a number for an operand. */
  private static Enumerant withNumericOperand(Enumerant row) {
    if (row == Decoration.HostAccessINTEL) {
      return Decoration.LegacyHostAccessINTEL;
    }
    return row == Decoration.InitModeALTERA ? Decoration.LegacyInitModeINTEL : row;
  }

  /** Takes a word in decimal, signed or not. */
  private int number() {
    int start = scanner.position();
    int digits = scanner.peek() == '-' ? start + 1 : start;
    int end = digits;
    long value = 0;
    while (TextScanner.isDigit(scanner.at(end)) && value <= 0xffff_ffffL) {
      value = value * 10 + scanner.at(end++) - '0';
    }
    int after = scanner.at(end);
    boolean isWhole = after < 0 || after == ';' || TextScanner.isSpace(after);
    if (end == digits || !isWhole || value > (digits == start ? 0xffff_ffffL : 1L << 31)) {
      throw scanner.expected(start, "a 32-bit number");
    }
    scanner.moveTo(end);
    return (int) (digits == start ? value : -value);
  }

  /**
   * Takes a string. Only quotes are escaped, so a backslash at its end looks like an escape. It is
   * none if the string would then outgrow the {@code room}, in bytes, that its instruction has.
   */
  private void string(long room) {
    int start = scanner.position() + 1;
    int doubtfulEnd = -1;
    int end = start;
    for (int length = 0; scanner.at(end) != '"'; end++, length++) {
      if (doubtfulEnd >= 0 && (length + 1 >= room || scanner.at(end) < 0)) {
        end = doubtfulEnd;
        break;
      } else if (scanner.at(end) < 0) {
        throw SpirvException.inText(start - 1, "the string has no closing quote");
      } else if (scanner.at(end) == '\\' && scanner.at(end + 1) == '"') {
        end++;
        doubtfulEnd = length < room && TextScanner.isSpace(scanner.at(end + 1)) ? end : doubtfulEnd;
      }
    }
    scanner.takeString(scanner.slice(start, end).replace("\\\"", "\""), end, words);
  }
}
