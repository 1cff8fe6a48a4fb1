package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows the instructions that say where code came from, through one function after another. */
public abstract class CodeLocations {
  private final MetadataTable metadata;
  private @Nullable MdNode scope;
  private @Nullable MdNode inlinedAt;
  private int line;
  private int column;
  private @Nullable MdNode current;

  CodeLocations(MetadataTable metadata) {
    this.metadata = metadata;
  }

  /**
   * Reads the debug information outside functions, once the globals have values. Returns the reader
   * of the rest, or null if the module has none.
   */
  public static @Nullable CodeLocations start(SpirvModule spirv, IrModule module, Values values) {
    Map<Integer, Dialect> sets = new HashMap<>();
    for (SpirvInstruction set : spirv.globals(Op.ExtInstImport)) {
      Dialect dialect = Dialect.of(spirv.importedSet(set.result()));
      if (dialect != null) {
        sets.put(set.result(), dialect);
      }
    }
    if (!sets.isEmpty()) {
      DebugIndex index = new DebugIndex(spirv, sets);
      ModuleFacts facts = new ModuleFacts(spirv, index);
      if (facts.firstUnit != null) {
        return new ScopedLocations(spirv, module, values, index, facts);
      }
    }
    return spirv.globals(Op.String).isEmpty() ? null : new BareLines(spirv, module);
  }

  /** Prepares for the body of a function. */
  public abstract void startFunction(int id, Function function);

  /** Takes in an {@code OpLine}, an {@code OpNoLine} or an instruction of a debug set. */
  public abstract void read(SpirvInstruction instruction, BasicBlock block);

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

  /** LLVM wants a location on every call that it could inline into a function that has one. */
  public final void finishFunction(Function function) {
    MdNode subprogram = function.metadata("dbg");
    if (subprogram == null) {
      return;
    }
    for (BasicBlock block : function) {
      for (Instruction instruction = block.first();
          instruction != null;
          instruction = instruction.next()) {
        if (instruction.debugLocation() == null
            && instruction instanceof Call call
            && call.callee() instanceof Function callee
            && isDescribed(callee)) {
          call.setDebugLocation(metadata.location(0, 0, subprogram, null));
        }
      }
    }
  }

  /** Whether a function has a subprogram, or may yet get one. */
  abstract boolean isDescribed(Function function);

  final MdNode locationIn(MdNode scope, @Nullable MdNode inlinedAt) {
    return metadata.location(line, column, scope, inlinedAt);
  }

  final void setScope(@Nullable MdNode scope, @Nullable MdNode inlinedAt) {
    this.scope = scope;
    this.inlinedAt = inlinedAt;
    current = null;
  }

  final void setLine(int line, int column) {
    this.line = line;
    this.column = column;
    current = null;
  }
}
