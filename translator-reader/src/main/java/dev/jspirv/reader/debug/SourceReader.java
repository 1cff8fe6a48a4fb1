package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.MdBuilder;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a {@code DIFile} of each {@code DebugSource}. */
final class SourceReader {
  /** LLVM wants a name for the file of a compile unit. */
  static final String UNNAMED = "<unknown>";

  /** How many digits a checksum has, by LLVM's number for its kind. */
  private static final int[] CHECKSUM_DIGITS = {-1, 32, 40, 64};

  private final MetadataTable metadata;
  private final SparseArray<MdNode> files = new SparseArray<>();

  SourceReader(MetadataTable metadata, DebugIndex index) {
    this.metadata = metadata;
    for (Entry entry : index.entries(ShaderDebugOp.DebugSource)) {
      DebugInstruction source = entry.instruction;
      if (!source.string(0).isEmpty()) {
        MdNode file = read(source, continuation(index.entries(), entry.position + 1));
        files.put(source.result(), file);
        if (files.get(source.id(0)) == null) {
          files.put(source.id(0), file);
        }
      }
    }
  }

  /**
   * The file of a {@code DebugSource} or of the string that is its path, or null if it names none.
   */
  @Nullable MdNode file(int id) {
    return files.get(id);
  }

  /** A file that is known only by its path. */
  static MdBuilder named(MetadataTable metadata, String path) {
    int slash = path.lastIndexOf('/');
    return metadata
        .builder(MdKind.FILE)
        .set(MdField.FILENAME, path.substring(slash + 1))
        .set(MdField.DIRECTORY, slash < 0 ? "." : path.substring(0, Math.max(1, slash)));
  }

  private static String continuation(List<Entry> entries, int from) {
    StringBuilder text = new StringBuilder();
    for (Entry entry : entries.subList(from, entries.size())) {
      if (!entry.instruction.is(ShaderDebugOp.DebugSourceContinued)) {
        break;
      }
      text.append(entry.instruction.string(0));
    }
    return text.toString();
  }

  private MdNode read(DebugInstruction source, String continuation) {
    MdBuilder file = named(metadata, source.string(0));
    boolean hasChecksumOperands = source.dialect() == Dialect.SHADER_200 && source.count() > 2;
    String text = source.string(hasChecksumOperands ? 3 : 1) + continuation;
    if (hasChecksumOperands) {
      setChecksum(file, source.constant(1) + 1, source.string(2));
    }
    int colon = text.indexOf(':');
    if (text.startsWith(DebugStrings.CHECKSUM_PREFIX + "CSK_") && colon > 0) {
      String kind = text.substring(DebugStrings.CHECKSUM_PREFIX.length(), colon);
      setChecksum(file, DwarfNames.CHECKSUM_KIND.value(kind), text.substring(colon + 1).strip());
    } else if (!text.isEmpty()) {
      file.set(MdField.SOURCE, text);
    }
    return file.build();
  }

  private static void setChecksum(MdBuilder file, long kind, String digits) {
    boolean isSound =
        kind > 0 && kind < CHECKSUM_DIGITS.length && digits.length() == CHECKSUM_DIGITS[(int) kind];
    for (int i = 0; isSound && i < digits.length(); i++) {
      isSound = Character.digit(digits.charAt(i), 16) >= 0;
    }
    if (isSound) {
      file.set(MdField.CHECKSUM_KIND, kind).set(MdField.CHECKSUM, digits);
    }
  }
}
