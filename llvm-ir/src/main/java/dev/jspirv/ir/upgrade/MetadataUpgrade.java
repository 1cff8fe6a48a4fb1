package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import java.util.List;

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
    if (debugVersion != DEBUG_INFO_VERSION && DebugInfo.isIn(module)) {
      String warning = "ignoring debug info with an invalid version (" + debugVersion + ")";
      module.warn(warning, Value.NO_OFFSET);
      DebugInfo.strip(module);
    }
  }

  private static int behavior(String key, int old) {
    if (key.equals("PIC Level") && (old == MERGE_ERROR || old == MERGE_MAX)) {
      return MERGE_MIN;
    }
    return key.equals("PIE Level") && old == MERGE_ERROR ? MERGE_MAX : old;
  }
}
