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
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one {@code DebugSource} for each file, with its checksum and embedded text. */
final class SourceWriter {
  /** The ids of a file's path and of its {@code DebugSource}. */
  record Source(int path, int id) {}

  private final DebugOutput out;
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
    } else if (!out.dialect().isNonSemantic()) {
      text = singleText(file, text);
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
      source.add(out.string(file.string(MdField.CHECKSUM)));
    } else if (isTextNext) {
      source.add(out.none()).add(out.none());
    }
  }

  /** The older dialects have one string, without continuations, for a checksum or the text. */
  private static String singleText(MdNode file, String text) {
    if (file.has(MdField.CHECKSUM_KIND)) {
      String kind = DwarfNames.CHECKSUM_KIND.name(file.integer(MdField.CHECKSUM_KIND));
      return DebugStrings.CHECKSUM_PREFIX + kind + ":" + file.string(MdField.CHECKSUM);
    }
    return text.length() <= DebugOutput.STRING_CAPACITY ? text : "";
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
