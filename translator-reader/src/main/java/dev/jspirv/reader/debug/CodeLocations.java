package dev.jspirv.reader.debug;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.read.SpirvInstruction;
import org.jspecify.annotations.Nullable;

/** Follows the instructions that say where code came from, through one function. */
public abstract class CodeLocations {
  private final MetadataTable metadata;
  private @Nullable MdNode scope;
  private @Nullable MdNode inlinedAt;
  private @Nullable MdNode file;
  private int line;
  private int column;
  private @Nullable MdNode current;

  CodeLocations(MetadataTable metadata) {
    this.metadata = metadata;
  }

  /** Takes in an {@code OpLine}, an {@code OpNoLine} or an instruction of a debug set. */
  public abstract void read(SpirvInstruction instruction, BasicBlock block);

  /** Follows the last instruction of the function. */
  public void endBody(Function function) {}

  /** Neither a scope nor a line lasts beyond its block. */
  public final void startBlock() {
    setScope(null, null);
    setLine(0, 0);
  }

  /** The location of the instructions that come next. */
  public final @Nullable MdNode current() {
    if (current == null && scope != null) {
      current = locationIn(scope, inlinedAt);
    }
    return current;
  }

  final MdNode locationIn(MdNode scope, @Nullable MdNode inlinedAt) {
    return metadata.location(line, column, withFile(scope), inlinedAt);
  }

  /** An LLVM location takes its file from its scope, so a line of another file needs its own. */
  private MdNode withFile(MdNode scope) {
    return file == null || file.equals(scope.node(MdField.FILE))
        ? scope
        : metadata
            .builder(MdKind.LEXICAL_BLOCK_FILE)
            .set(MdField.SCOPE, scope)
            .set(MdField.FILE, file)
            .build();
  }

  /** Says which file the line that was just set is in. Otherwise it is in its scope's. */
  final void setFile(@Nullable MdNode file) {
    this.file = file;
  }

  final void setScope(@Nullable MdNode scope, @Nullable MdNode inlinedAt) {
    this.scope = scope;
    this.inlinedAt = inlinedAt;
    current = null;
  }

  final void setLine(int line, int column) {
    this.file = null;
    this.line = line;
    this.column = column;
    current = null;
  }
}
