package dev.jspirv.writer.debug;

import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes one {@code DebugSource} for each file, with its checksum and embedded text. */
final class SourceWriter {
  /** The ids of a file's path and of its {@code DebugSource}. */
  record Source(int path, int id) {}

  /** A checksum in the place of a text, which must be as long as the nodes say the file is. */
  private static final class StandIn {
    final int handle;
    final String checksum;
    final TreeMap<Long, Long> widths = new TreeMap<>();

    StandIn(int handle, String checksum) {
      this.handle = handle;
      this.checksum = checksum;
    }
  }

  private static final int TEXT_OPERAND = 3;

  private final DebugOutput out;
  private final Map<MdNode, StandIn> standIns = new LinkedHashMap<>();
  private final Map<@Nullable MdNode, Source> sources = new HashMap<>();

  SourceWriter(DebugOutput out) {
    this.out = out;
  }

  /** The source of a {@code DIFile}. No file at all is a source with an empty path. */
  Source of(@Nullable MdNode file) {
    Source source = sources.get(file);
    if (source == null) {
      int path = out.string(file == null ? "" : path(file));
      source = new Source(path, write(file, path));
      sources.put(file, source);
    }
    return source;
  }

  /** The id of the source that a node is declared in. */
  int placeOf(MdNode node) {
    MdNode file = node.node(MdField.FILE);
    int id = of(file).id();
    StandIn standIn = standIns.get(file);
    long line = node.integer(MdField.LINE);
    if (standIn != null && line > 0) {
      long width = Math.max(node.integer(MdField.COLUMN), standIn.widths.getOrDefault(line, 0L));
      standIn.widths.put(line, width);
    }
    return id;
  }

  /** Writes the checksums that stand in for texts, now that the lines in use are known. */
  void finish() {
    for (StandIn standIn : standIns.values()) {
      out.spirv().setOperand(standIn.handle, TEXT_OPERAND, out.string(padded(standIn)));
    }
  }

  /** Blanks follow the checksum, since a line or column outside the text is invalid. */
  private static String padded(StandIn standIn) {
    StringBuilder text = new StringBuilder(standIn.checksum);
    long line = 1;
    int lineStart = 0;
    for (Map.Entry<Long, Long> used : standIn.widths.entrySet()) {
      if (text.length() + used.getKey() - line + used.getValue() > DebugOutput.STRING_CAPACITY) {
        break;
      }
      if (used.getKey() > line) {
        lineStart = text.append("\n".repeat((int) (used.getKey() - line))).length();
        line = used.getKey();
      }
      long missing = Math.max(1, used.getValue()) - (text.length() - lineStart);
      text.append(" ".repeat((int) Math.max(0, missing)));
    }
    return text.toString();
  }

  private static String path(MdNode file) {
    String name = file.string(MdField.FILENAME);
    String directory = file.string(MdField.DIRECTORY);
    boolean isAbsolute = name.startsWith("/") || name.startsWith("\\") || name.startsWith(":", 1);
    if (isAbsolute || directory.isEmpty()) {
      return name;
    }
    return directory.endsWith("/") ? directory + name : directory + "/" + name;
  }

  private int write(@Nullable MdNode file, int path) {
    InstructionBuilder source = out.begin(ShaderDebugOp.DebugSource).add(path);
    if (file == null) {
      return source.emit(Section.DEBUG_INFO);
    }
    String text = file.string(MdField.SOURCE);
    if (out.dialect() == Dialect.SHADER_200) {
      addChecksum(source, file, !text.isEmpty());
    } else if (!out.dialect().isNonSemantic() && file.has(MdField.CHECKSUM_KIND)) {
      return writeStandIn(source, file);
    } else if (!out.dialect().isNonSemantic() && text.length() > DebugOutput.STRING_CAPACITY) {
      // These dialects have no continuations.
      text = "";
    }
    if (!text.isEmpty()) {
      source.add(out.string(text));
    }
    int id = source.emit(Section.DEBUG_INFO);
    writeContinuations(text);
    return id;
  }

  private void addChecksum(InstructionBuilder source, MdNode file, boolean isTextNext) {
    if (file.has(MdField.CHECKSUM_KIND)) {
      source.add(out.number(file.integer(MdField.CHECKSUM_KIND) - 1));
      source.add(out.string(file, MdField.CHECKSUM));
    } else if (isTextNext) {
      source.add(out.none()).add(out.none());
    }
  }

  /** The older dialects have no operand for a checksum, so llvm-spirv puts it in the text's. */
  private int writeStandIn(InstructionBuilder source, MdNode file) {
    String kind = DwarfNames.CHECKSUM_KIND.name(file.integer(MdField.CHECKSUM_KIND));
    String checksum = DebugStrings.CHECKSUM_PREFIX + kind + ":" + file.string(MdField.CHECKSUM);
    int id = source.add(0).emit(Section.DEBUG_INFO);
    standIns.put(file, new StandIn(out.spirv().lastHandle(), checksum));
    return id;
  }

  private void writeContinuations(String text) {
    int end;
    for (int start = DebugOutput.stringEnd(text, 0); start < text.length(); start = end) {
      end = DebugOutput.stringEnd(text, start);
      int piece = out.string(text.substring(start, end));
      out.begin(ShaderDebugOp.DebugSourceContinued).add(piece).emit(Section.DEBUG_INFO);
    }
  }
}
