package dev.jspirv.spirv.assembly;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.spirv.binary.OperandWalker;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.AuxDataOp;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.EnumerantTable;
import dev.jspirv.spirv.grammar.Operand.Form;
import dev.jspirv.spirv.grammar.Version;
import org.jspecify.annotations.Nullable;

/**
 * Writes assembly as {@code spirv-dis} does by default.
 *
 * <p>Where that tool refuses an operand or drops it (an unknown enumerant, an integer above 64
 * bits), this one writes the words as {@code !N}, which both assemblers read. If an instruction
 * departs from the grammar, its ids cannot be told from its literals, and an assembler that numbers
 * ids anew would corrupt it. Then all ids are written as numbers, under a comment that says so.
 */
public final class Disassembler {
  static final String NUMERIC_IDS = "; Ids: numeric, to be kept (spirv-as --preserve-numeric-ids)";

  private static final int OPCODE_COLUMN = 15;

  private final int[] words;
  private final Definitions definitions = new Definitions();
  private final FriendlyNames names;
  private final OperandWalker walker = new OperandWalker(definitions);
  private final StringBuilder out = new StringBuilder();

  /**
   * After a {@code !N}, an assembler reads only ids, strings and words to the instruction's end.
   */
  private boolean isRaw;

  private boolean keepsNumbers;

  private Disassembler(int[] words) {
    this.words = words;
    names = new FriendlyNames(words, definitions);
  }

  public static byte[] disassemble(int[] words) {
    Version version = SpirvBinary.checkHeader(words);
    Disassembler disassembler = new Disassembler(words);
    if (!disassembler.print(version)) {
      disassembler.keepsNumbers = true;
      disassembler.print(version);
    }
    return disassembler.out.toString().getBytes(ISO_8859_1);
  }

  /** Returns whether every instruction follows the grammar. */
  private boolean print(Version version) {
    out.setLength(0);
    int generator = words[SpirvBinary.GENERATOR];
    out.append("; SPIR-V\n; Version: ").append(version);
    out.append("\n; Generator: ").append(producer(generator >>> 16));
    out.append("; ").append(generator & 0xffff);
    out.append("\n; Bound: ").append(words[SpirvBinary.BOUND]).append("\n; Schema: 0\n");
    out.append(keepsNumbers ? NUMERIC_IDS + "\n" : "");
    boolean isWellFormed = true;
    for (int offset = SpirvBinary.HEADER_WORDS; offset < words.length; ) {
      int end = SpirvBinary.end(words, offset);
      printInstruction(SpirvBinary.op(words, offset), offset, end);
      isWellFormed &= walker.isWellFormed();
      offset = end;
    }
    return isWellFormed;
  }

  private String name(int id) {
    return keepsNumbers ? Integer.toUnsignedString(id) : names.of(id);
  }

  /** The registered producers that write kernels. */
  private static String producer(int number) {
    return switch (number) {
      case 0 -> "Khronos";
      case 6 -> "Khronos LLVM/SPIR-V Translator";
      case 7 -> "Khronos SPIR-V Tools Assembler";
      case 17 -> "Khronos SPIR-V Tools Linker";
      case 22 -> "Google MLIR SPIR-V Serializer";
      case 43 -> "LLVM LLVM SPIR-V Backend";
      default -> "Unknown(" + number + ")";
    };
  }

  private void printInstruction(Op op, int offset, int end) {
    int result = offset + (op.facts().hasResultType() ? 2 : 1);
    String prefix = op.facts().hasResult() && result < end ? "%" + name(words[result]) + " = " : "";
    for (int column = prefix.length(); column < OPCODE_COLUMN; column++) {
      out.append(' ');
    }
    out.append(prefix).append("Op").append(op.name());
    isRaw = false;
    walker.start(op, words, offset + 1, end);
    while (walker.next()) {
      if (walker.form() != Form.RESULT) {
        printOperand(words[offset + 1]);
      }
    }
    out.append('\n');
  }

  /** The instruction's first operand is the one whose type gives a number its width. */
  private void printOperand(int firstOperand) {
    Form form = walker.form();
    if (form == Form.ID || form == Form.RESULT_TYPE) {
      out.append(" %").append(name(walker.word()));
      return;
    } else if (form == Form.STRING) {
      String escaped = walker.string().replace("\\", "\\\\").replace("\"", "\\\"");
      out.append(" \"").append(escaped).append('"');
      return;
    }
    String text = isRaw || !walker.isExplained() ? null : spell(form, firstOperand);
    if (text != null) {
      out.append(' ').append(text);
      return;
    }
    isRaw = true;
    for (int i = 0; i < walker.width(); i++) {
      out.append(" !").append(Integer.toUnsignedLong(words[walker.position() + i]));
    }
  }

  private @Nullable String spell(Form form, int firstOperand) {
    int word = walker.word();
    return switch (form) {
      case FLOAT -> FloatType.FLOAT.format(Integer.toUnsignedLong(word));
      case NUMBER, CASE ->
          definitions.format(firstOperand, words, walker.position(), walker.width());
      case VALUE, OPCODE -> spelling(walker.enumerant());
      case MASK -> spellMask(walker.table(), word);
      case EXT_INST ->
          hasAssemblyName(walker.enumerant())
              ? spelling(walker.enumerant())
              : Integer.toUnsignedString(word);
      default -> Integer.toUnsignedString(word);
    };
  }

  /** SPIRV-Tools knows some non-semantic instructions by number only. */
  private static boolean hasAssemblyName(@Nullable Enumerant row) {
    if (row instanceof ShaderDebugOp) {
      return row.value() < ShaderDebugOp.DebugModule.value();
    }
    return row != null && !(row instanceof AuxDataOp);
  }

  private static @Nullable String spellMask(EnumerantTable<?> table, int mask) {
    StringBuilder text = new StringBuilder();
    int bits = mask;
    do {
      String name = spelling(table.byValue(Integer.lowestOneBit(bits)));
      if (name == null) {
        return null;
      }
      text.append(text.isEmpty() ? "" : "|").append(name);
      bits &= bits - 1;
    } while (bits != 0);
    return text.toString();
  }

  private static @Nullable String spelling(@Nullable Enumerant row) {
    return row == null ? null : row.facts().spelling();
  }
}
