package dev.jspirv.spirv.binary;

import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OperandKinds;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.EnumerantTable;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.grammar.Operand.Form;
import dev.jspirv.spirv.grammar.Operand.Quantifier;
import org.jspecify.annotations.Nullable;

/**
 * Tells which words of an instruction are ids, literals, strings and enumerants. It is reusable and
 * allocates nothing.
 *
 * <pre>{@code
 * walker.start(op, words, offset + 1, end);
 * while (walker.next()) {
 *   if (walker.form() == Form.ID) { use(walker.word()); }
 * }
 * }</pre>
 *
 * <p>Words that the grammar does not explain, such as the parameters of an unknown decoration, come
 * as literals. So does a string without an end. {@link #isExplained} tells them apart.
 */
public final class OperandWalker {
  private static final Operand UNEXPLAINED = new Operand(Form.LITERAL, "", Quantifier.MANY);

  private final @Nullable OperandContext context;
  private final OperandPattern pattern = new OperandPattern();
  private int[] words = {};
  private int first;
  private int end;
  private int position;
  private int width;
  private Operand operand = UNEXPLAINED;
  private @Nullable Enumerant instruction;
  private boolean isExplained;

  /** A walker for instructions other than {@code OpSwitch} and {@code OpExtInst}. */
  public OperandWalker() {
    context = null;
  }

  public OperandWalker(OperandContext context) {
    this.context = context;
  }

  /** Starts on the words after an instruction's first, result type and result included. */
  public void start(Op op, int[] words, int from, int end) {
    pattern.start(op.facts());
    this.words = words;
    this.end = end;
    first = from;
    position = from;
    width = 0;
    isExplained = true;
  }

  /** Moves to the next operand, if there is one. */
  public boolean next() {
    position += width;
    if (position >= end) {
      width = 0;
      return false;
    }
    Operand expected = isExplained ? pattern.next() : null;
    width = expected == null ? -1 : take(expected);
    if (expected == null || width < 0 || width > end - position) {
      isExplained = false;
      operand = UNEXPLAINED;
      width = 1;
    } else {
      operand = expected;
    }
    return true;
  }

  /** Whether the grammar expects this operand. */
  public boolean isExplained() {
    return isExplained;
  }

  /** After the walk, whether the words were exactly what the grammar expects. */
  public boolean isWellFormed() {
    return isExplained && pattern.isComplete();
  }

  public Form form() {
    return operand.form();
  }

  /** The offset of the operand's first word. */
  public int position() {
    return position;
  }

  /** The number of the operand's words. */
  public int width() {
    return width;
  }

  /** The operand's first word. */
  public int word() {
    return words[position];
  }

  public String string() {
    return LiteralStrings.decode(words, position, width);
  }

  /** The table of a value or mask operand. */
  public EnumerantTable<?> table() {
    return OperandKinds.table(operand.kind());
  }

  /** The row that a value, an opcode or an extended instruction's number names, if it is known. */
  public @Nullable Enumerant enumerant() {
    return operand.form() == Form.VALUE ? table().byValue(word()) : instruction;
  }

  /** Adapts the pattern to the operand at hand, and returns its width. */
  private int take(Operand expected) {
    switch (expected.form()) {
      case STRING -> {
        return LiteralStrings.wordCount(words, position, end);
      }
      case NUMBER -> {
        return end - position;
      }
      case CASE -> {
        return context == null ? 1 : context.literalWords(words[first]);
      }
      case VALUE, MASK -> pattern.addParameters(expected, word());
      case OPCODE -> {
        Op op = Op.byValue(word());
        instruction = op;
        if (op != null) {
          pattern.nest(op);
        }
      }
      case EXT_INST -> {
        ExtInstSet set = context == null ? null : context.importedSet(words[position - 1]);
        instruction = pattern.nest(set, word());
      }
      default -> {}
    }
    return 1;
  }
}
