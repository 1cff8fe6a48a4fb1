package dev.jspirv.spirv.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.ImportedSets;
import dev.jspirv.spirv.binary.OperandContext;
import dev.jspirv.spirv.binary.OperandWalker;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Operand.Form;
import org.jspecify.annotations.Nullable;

/** Writes the text form, with llvm-spirv's trailing spaces and blank lines. */
final class TextPrinter implements OperandContext {
  /** The stretches of a module that begin with a blank line, even if they are empty. */
  private enum Part {
    PREAMBLE,
    ANNOTATIONS,
    ASSEMBLY,
    DEBUG_INFO,
    FUNCTIONS
  }

  /** The index of the word of OpSpecConstantArchitectureINTEL that holds an opcode. */
  static final int ARCHITECTURE_COMPARISON = 5;

  private final int[] words;
  private final boolean setsOffAliasing;
  private final boolean setsOffAssembly;
  private final ImportedSets sets = new ImportedSets();
  private final OperandWalker walker = new OperandWalker(this);
  private final StringBuilder out = new StringBuilder();
  private Part part = Part.PREAMBLE;

  /** After a composite type or constant, what may continue it before its blank line. */
  private @Nullable Op continuation;

  TextPrinter(int[] words, boolean setsOffAliasing, boolean setsOffAssembly) {
    this.words = words;
    this.setsOffAliasing = setsOffAliasing;
    this.setsOffAssembly = setsOffAssembly;
  }

  byte[] print() {
    SpirvBinary.checkHeader(words);
    printWords(0, SpirvBinary.HEADER_WORDS);
    out.append('\n');
    for (int offset = SpirvBinary.HEADER_WORDS; offset < words.length; ) {
      int end = SpirvBinary.end(words, offset);
      Op op = SpirvBinary.op(words, offset);
      printBlankLines(op);
      printInstruction(op, offset, end);
      sets.observe(op, words, offset, end);
      offset = end;
    }
    closeComposite();
    enter(Part.FUNCTIONS);
    return out.toString().getBytes(ISO_8859_1);
  }

  private void printBlankLines(Op op) {
    if (op != continuation) {
      closeComposite();
      continuation = part == Part.FUNCTIONS ? null : SpirvBinary.continuation(op);
    }
    if (part != Part.FUNCTIONS) {
      enter(partOf(op));
    } else if (op == Op.Label || op == Op.FunctionEnd) {
      out.append('\n');
    }
  }

  private void closeComposite() {
    if (continuation != null) {
      out.append('\n');
    }
  }

  private void enter(Part next) {
    while (part.compareTo(next) < 0) {
      part = Part.values()[part.ordinal() + 1];
      if (part == Part.ANNOTATIONS ? setsOffAliasing : part != Part.ASSEMBLY || setsOffAssembly) {
        out.append('\n');
      }
    }
  }

  private static Part partOf(Op op) {
    return switch (op) {
      case Capability,
          ConditionalCapabilityINTEL,
          Extension,
          ConditionalExtensionINTEL,
          ExtInstImport,
          MemoryModel,
          EntryPoint,
          ConditionalEntryPointINTEL,
          ExecutionMode,
          ExecutionModeId,
          String,
          SourceExtension,
          Source,
          SourceContinued,
          Name,
          MemberName ->
          Part.PREAMBLE;
      case AsmTargetINTEL, AsmINTEL -> Part.ASSEMBLY;
      case ExtInst, ExtInstWithForwardRefsKHR -> Part.DEBUG_INFO;
      case Function -> Part.FUNCTIONS;
      default -> Part.ANNOTATIONS;
    };
  }

  private void printInstruction(Op op, int offset, int end) {
    out.append(end - offset).append(' ').append(op.facts().textSpelling()).append(' ');
    if (op.facts().hasOnlyIds()) {
      printWords(offset + 1, end);
    } else {
      printOperands(op, offset, end);
    }
    out.append(op == Op.FunctionEnd ? "\n\n" : "\n");
  }

  private void printOperands(Op op, int offset, int end) {
    boolean isMerge = false;
    walker.start(op, words, offset + 1, end);
    while (walker.next()) {
      Enumerant spelled = spelledRow(op, walker.position() - offset);
      if (spelled != null) {
        out.append(spelled.facts().textSpelling()).append(' ');
        isMerge = spelled == Decoration.MergeALTERA;
      } else if (walker.form() == Form.STRING) {
        out.append('"').append(walker.string().replace("\"", "\\\"")).append("\" ");
        out.append(isMerge ? " " : ""); // llvm-spirv doubles the space between its two strings.
        isMerge = false;
      } else {
        printWords(walker.position(), walker.position() + walker.width());
      }
    }
  }

  /** The row that the operand at hand names, if it is one that is written by name. */
  private @Nullable Enumerant spelledRow(Op op, int index) {
    if (op == Op.SpecConstantArchitectureINTEL && index == ARCHITECTURE_COMPARISON) {
      return Op.byValue(walker.word());
    } else if (walker.form() != Form.VALUE) {
      return walker.form() == Form.EXT_INST ? walker.enumerant() : null;
    }
    return switch (walker.table().kind()) {
      case "Capability" -> op == Op.SpecConstantCapabilitiesINTEL ? null : walker.enumerant();
      case "Decoration", "LinkageType", "HostAccessQualifier", "InitializationModeQualifier" ->
          walker.enumerant();
      default -> null;
    };
  }

  private void printWords(int from, int to) {
    for (int i = from; i < to; i++) {
      out.append(Integer.toUnsignedLong(words[i])).append(' ');
    }
  }

  /** Numbers are written word by word, so their width does not matter. */
  @Override
  public int literalWords(int value) {
    return 1;
  }

  @Override
  public @Nullable ExtInstSet importedSet(int id) {
    return sets.get(id);
  }
}
