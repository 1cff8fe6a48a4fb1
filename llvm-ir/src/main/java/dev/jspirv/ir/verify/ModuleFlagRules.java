package dev.jspirv.ir.verify;

import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import java.util.HashSet;
import java.util.Set;

/** Checks {@code !llvm.module.flags}: each is a way to merge, a name and a value that suits it. */
final class ModuleFlagRules {
  private static final int ERROR = 1;
  private static final int REQUIRE = 3;
  private static final int APPEND = 5;
  private static final int APPEND_UNIQUE = 6;
  private static final int MAX = 7;
  private static final int MIN = 8;

  private ModuleFlagRules() {}

  static void check(IrModule module) {
    Set<String> names = new HashSet<>();
    for (MdNode flag : module.namedNodes("llvm.module.flags")) {
      String name = flag.stringAt(1);
      if (name == null || flag.operandCount() != 3) {
        throw new IrException("a module flag must be !{i32 BEHAVIOR, !\"NAME\", VALUE}");
      }
      ConstantInt behavior = ValueMetadata.integer(flag.operand(0));
      if (behavior == null || behavior.unsigned() < ERROR || behavior.unsigned() > MIN) {
        throw new IrException("invalid behavior operand in module flag '" + name + "'");
      }
      if (!hasSuitableValue(flag, behavior.intValue())) {
        throw new IrException("invalid value for module flag '" + name + "'");
      }
      if (behavior.intValue() != REQUIRE && !names.add(name)) {
        throw new IrException("module flag '" + name + "' is given twice");
      }
    }
  }

  private static boolean hasSuitableValue(MdNode flag, int behavior) {
    return switch (behavior) {
      case REQUIRE, APPEND, APPEND_UNIQUE -> flag.nodeAt(2) != null;
      case MAX, MIN -> ValueMetadata.integer(flag.operand(2)) != null;
      default -> true;
    };
  }
}
