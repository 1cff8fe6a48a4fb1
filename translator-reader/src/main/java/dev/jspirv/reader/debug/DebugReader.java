package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The debug information of one module, read alongside its code. */
public abstract class DebugReader {
  final SpirvModule spirv;
  final IrModule module;

  DebugReader(SpirvModule spirv, IrModule module) {
    this.spirv = spirv;
    this.module = module;
  }

  /** Reads the nodes. Returns the reader of the rest, or null if there can be nothing to read. */
  public static @Nullable DebugReader start(SpirvModule spirv, IrModule module, Values values) {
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
        return new SetReader(spirv, module, values, index, facts);
      }
    }
    return spirv.globals(Op.String).isEmpty() ? null : new BareLines(spirv, module);
  }

  /** Describes a function, and returns what follows the locations through its body. */
  public abstract CodeLocations startFunction(int id, Function function);

  /** Completes the information once all code has been read. */
  public void finish() {
    for (Function function : module.functions()) {
      MdNode subprogram = function.metadata("dbg");
      if (subprogram != null) {
        for (BasicBlock block : function) {
          locateCalls(block, subprogram);
        }
      }
    }
  }

  /** LLVM wants a location on every call that it could inline into a described function. */
  private void locateCalls(BasicBlock block, MdNode subprogram) {
    for (Instruction at = block.first(); at != null; at = at.next()) {
      if (at.debugLocation() == null
          && at instanceof Call call
          && call.callee() instanceof Function callee
          && callee.metadata("dbg") != null) {
        call.setDebugLocation(module.metadata().location(0, 0, subprogram, null));
      }
    }
  }
}
