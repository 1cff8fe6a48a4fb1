package dev.jspirv.writer.debug;

import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.InstructionList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the scope and line of instructions, whenever they change within a block. */
final class LocationWriter {
  private final DebugOutput out;
  private final NodeWriter nodes;
  private final SourceWriter sources;
  private @Nullable DiLocation inForce;
  private SourceWriter.@Nullable Source source;
  private int line;
  private int column;

  LocationWriter(DebugOutput out, NodeWriter nodes, SourceWriter sources) {
    this.out = out;
    this.nodes = nodes;
    this.sources = sources;
  }

  /** Neither a scope nor a line lasts beyond its block. */
  void startBlock() {
    inForce = null;
    source = null;
  }

  void write(@Nullable MdNode node, InstructionList block) {
    if (!(node instanceof DiLocation location)) {
      if (inForce != null) {
        out.begin(ShaderDebugOp.DebugNoScope).emit(block);
        inForce = null;
      }
    } else if (!location.equals(inForce)) {
      SourceWriter.Source file = source;
      if (file == null || !sharesScope(location)) {
        writeScope(location, block);
        file = sources.of(location.scope().node(MdField.FILE));
      }
      writeLine(file, location, block);
      inForce = location;
    }
  }

  private boolean sharesScope(DiLocation location) {
    return inForce != null
        && inForce.scope().equals(location.scope())
        && Objects.equals(inForce.inlinedAt(), location.inlinedAt());
  }

  private void writeScope(DiLocation location, InstructionList block) {
    InstructionBuilder scope = out.begin(ShaderDebugOp.DebugScope);
    scope.add(nodes.write(location.scope()));
    DiLocation caller = location.inlinedAt();
    if (caller != null) {
      scope.add(nodes.write(caller));
    }
    scope.emit(block);
  }

  private void writeLine(SourceWriter.Source file, DiLocation location, InstructionList block) {
    boolean sameFile = source != null && source.id() == file.id();
    if (sameFile && line == location.line() && column == location.column()) {
      return;
    }
    source = file;
    line = location.line();
    column = location.column();
    if (out.dialect().isNonSemantic()) {
      int lineId = out.number(line);
      InstructionBuilder range = out.begin(ShaderDebugOp.DebugLine).add(file.id());
      range.add(lineId).add(lineId).add(out.number(column)).add(out.number(column + 1)).emit(block);
    } else {
      out.spirv().begin(Op.Line).add(file.path()).add(line).add(column).emit(block);
    }
  }
}
