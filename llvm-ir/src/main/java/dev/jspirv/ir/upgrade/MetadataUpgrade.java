package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Upgrades module flags, and drops debug information whose format is not today's. */
final class MetadataUpgrade {
  private static final String MODULE_FLAGS = "llvm.module.flags";
  private static final int DEBUG_INFO_VERSION = 3;

  // How the linker merges two values of a module flag.
  private static final int MERGE_ERROR = 1;
  private static final int MERGE_MAX = 7;
  private static final int MERGE_MIN = 8;

  private MetadataUpgrade() {}

  static void run(IrModule module) {
    long debugVersion = 0;
    List<MdNode> flags = module.namedNodes(MODULE_FLAGS);
    for (int i = 0; i < flags.size(); i++) {
      MdNode flag = flags.get(i);
      String key = flag.stringAt(1);
      ConstantInt behavior = key == null ? null : ValueMetadata.integer(flag.operand(0));
      if (key == null || behavior == null || flag.operandCount() != 3) {
        continue;
      }
      ConstantInt value = ValueMetadata.integer(flag.operand(2));
      if (key.equals("Debug Info Version") && value != null) {
        debugVersion = value.unsigned();
      }
      int upgraded = behavior(key, behavior.intValue());
      if (upgraded != behavior.intValue()) {
        Metadata merge = module.asMetadata(module.constants().i32(upgraded));
        MdNode node = module.metadata().tuple(merge, flag.operand(1), flag.operand(2));
        module.namedMetadata(MODULE_FLAGS).set(i, node);
      }
    }
    if (debugVersion != DEBUG_INFO_VERSION && hasDebugInfo(module)) {
      String warning = "ignoring debug info with an invalid version (" + debugVersion + ")";
      module.warn(warning, Value.NO_OFFSET);
      stripDebugInfo(module);
    }
  }

  private static int behavior(String key, int old) {
    if (key.equals("PIC Level") && (old == MERGE_ERROR || old == MERGE_MAX)) {
      return MERGE_MIN;
    }
    return key.equals("PIE Level") && old == MERGE_ERROR ? MERGE_MAX : old;
  }

  private static boolean hasDebugInfo(IrModule module) {
    for (Function function : module.functions()) {
      if (function.metadata("dbg") != null) {
        return true;
      }
    }
    return module.hasNamedMetadata("llvm.dbg.cu");
  }

  private static void stripDebugInfo(IrModule module) {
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
