package dev.jspirv.reader.debug;

import dev.jspirv.common.Translation;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
  public static @Nullable DebugReader start(
      SpirvModule spirv, Translation translation, Values values) {
    IrModule module = translation.module();
    Map<Integer, Dialect> sets = new HashMap<>();
    for (SpirvInstruction set : spirv.globals(Op.ExtInstImport)) {
      Dialect dialect = Dialect.of(spirv.importedSet(set.result()));
      if (dialect != null) {
        sets.put(set.result(), dialect);
      }
    }
    if (!sets.isEmpty()) {
      DebugIndex index;
      try {
        index = new DebugIndex(spirv, sets);
      } catch (SpirvException e) {
        translation.problems().warning("ignoring invalid debug info: " + e.getMessage(), null);
        return null;
      }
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
      for (BasicBlock block : function) {
        moveRecordsPastPhis(block);
        if (subprogram != null) {
          locateCalls(block, subprogram);
        }
      }
    }
  }

  /** SPIR-V lets a variable's location come between phis, and LLVM does not. */
  private static void moveRecordsPastPhis(BasicBlock block) {
    List<DebugRecord> early = List.of();
    for (Instruction at = block.first(); at instanceof Phi; at = at.next()) {
      if (at.hasDebugRecords()) {
        early = early.isEmpty() ? new ArrayList<>() : early;
        early.addAll(at.debugRecords());
        at.setDebugRecords(List.of());
      }
    }
    if (!early.isEmpty()) {
      Instruction first = block.firstNonPhi();
      early.addAll(first.debugRecords());
      first.setDebugRecords(early);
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
