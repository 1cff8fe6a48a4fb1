package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds and removes the debug information of a module. */
public final class DebugInfo {
  private DebugInfo() {}

  public static boolean isIn(IrModule module) {
    for (Function function : module.functions()) {
      if (function.metadata("dbg") != null) {
        return true;
      }
    }
    return module.hasNamedMetadata("llvm.dbg.cu");
  }

  public static void strip(IrModule module) {
    for (NamedMetadata named : module.namedMetadata()) {
      if (named.name().startsWith("llvm.dbg.")) {
        module.removeNamedMetadata(named.name());
      }
    }
    for (GlobalVariable variable : module.variables()) {
      variable.setMetadata("dbg", null);
    }
    Map<MdNode, MdNode> loops = new HashMap<>();
    for (Function function : module.functions()) {
      function.setMetadata("dbg", null);
      for (BasicBlock block : function) {
        for (Instruction instruction : block) {
          strip(module, instruction, loops);
        }
      }
    }
  }

  private static void strip(IrModule module, Instruction instruction, Map<MdNode, MdNode> loops) {
    instruction.setDebugLocation(null);
    instruction.setDebugRecords(List.of());
    instruction.setMetadata("DIAssignID", null);
    instruction.setMetadata("heapallocsite", null);
    MdNode loop = instruction.metadata("llvm.loop");
    if (loop == null) {
      return;
    }
    if (!loops.containsKey(loop)) {
      loops.put(loop, withoutLocations(module.metadata(), loop));
    }
    instruction.setMetadata("llvm.loop", loops.get(loop));
  }

  /** Returns a loop's id without the locations of its start and end. */
  private static MdNode withoutLocations(MetadataTable table, MdNode loop) {
    List<@Nullable Metadata> hints = new ArrayList<>();
    for (int i = 1; i < loop.operandCount(); i++) {
      if (!(loop.operand(i) instanceof DiLocation)) {
        hints.add(loop.operand(i));
      }
    }
    return hints.size() + 1 >= loop.operandCount() ? loop : table.selfReferentialTuple(hints);
  }
}
