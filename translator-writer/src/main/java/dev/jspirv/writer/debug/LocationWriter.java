package dev.jspirv.writer.debug;

import dev.jspirv.common.debug.Dialect;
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
  /** The scope and the line that apply to the next instruction. */
  private static final class InForce {
    @Nullable DiLocation location;
    SourceWriter.@Nullable Source source;
    int line;
    int column;

    void copy(InForce other) {
      location = other.location;
      source = other.source;
      line = other.line;
      column = other.column;
    }
  }

  private final DebugOutput out;
  private final NodeWriter nodes;
  private final SourceWriter sources;
  private final InForce now = new InForce();

  // What was in force before the last write, and the instructions of the block that it added.
  private final InForce before = new InForce();
  private int firstAdded;
  private int endOfAdded;

  LocationWriter(DebugOutput out, NodeWriter nodes, SourceWriter sources) {
    this.out = out;
    this.nodes = nodes;
    this.sources = sources;
  }

  /** Neither a scope nor a line lasts beyond its block. */
  void startBlock() {
    now.location = null;
    now.source = null;
  }

  void write(@Nullable MdNode node, InstructionList block) {
    before.copy(now);
    firstAdded = block.size();
    change(node, block);
    endOfAdded = block.size();
  }

  /** Undoes the last write to this block if nothing has followed it. */
  void retractIfUnused(InstructionList block) {
    if (block.size() == endOfAdded) {
      while (block.size() > firstAdded) {
        block.removeLast();
      }
      now.copy(before);
    }
    endOfAdded = 0;
  }

  private void change(@Nullable MdNode node, InstructionList block) {
    if (!(node instanceof DiLocation location)) {
      if (now.location != null) {
        out.begin(ShaderDebugOp.DebugNoScope).emit(block);
        now.location = null;
      }
    } else if (!location.equals(now.location)) {
      SourceWriter.Source file = now.source;
      if (file == null || !sharesScope(location)) {
        writeScope(location, block);
        file = sources.of(location.scope().node(MdField.FILE));
      }
      writeLine(file, location, block);
      now.location = location;
    }
  }

  private boolean sharesScope(DiLocation location) {
    return now.location != null
        && now.location.scope().equals(location.scope())
        && Objects.equals(now.location.inlinedAt(), location.inlinedAt());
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
    boolean sameFile = now.source != null && now.source.id() == file.id();
    if (sameFile && now.line == location.line() && now.column == location.column()) {
      return;
    }
    now.source = file;
    now.line = location.line();
    now.column = location.column();
    if (out.dialect() == Dialect.SHADER_100 && now.line == 0) {
      // Its lines count from 1.
      out.begin(ShaderDebugOp.DebugNoLine).emit(block);
    } else if (out.dialect().isNonSemantic()) {
      int lineId = out.number(now.line);
      InstructionBuilder range = out.begin(ShaderDebugOp.DebugLine).add(file.id());
      range
          .add(lineId)
          .add(lineId)
          .add(out.number(now.column))
          .add(out.number(now.column + 1))
          .emit(block);
    } else {
      out.spirv().begin(Op.Line).add(file.path()).add(now.line).add(now.column).emit(block);
    }
  }
}
