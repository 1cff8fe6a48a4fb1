package dev.jspirv.writer.debug;

import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions and variables that debug nodes describe, and the module's DWARF version. */
final class Subjects {
  private static final String DEBUG = "dbg";

  private final Map<MdNode, GlobalObject> globals = new HashMap<>();
  private final Map<MdNode, MdNode> expressions = new LinkedHashMap<>();
  private final long dwarfVersion;

  Subjects(IrModule module, List<MdNode> units) {
    for (Function function : module.functions()) {
      MdNode subprogram = function.metadata(DEBUG);
      if (subprogram != null && !function.isDeclaration()) {
        globals.putIfAbsent(subprogram, function);
      }
    }
    for (GlobalVariable variable : module.variables()) {
      Attachments attachments = variable.attachments();
      for (int i = 0; i < attachments.size(); i++) {
        if (attachments.kind(i).equals(DEBUG)) {
          note(attachments.node(i), variable);
        }
      }
    }
    for (MdNode unit : units) {
      for (Metadata global : unit.list(MdField.GLOBALS)) {
        note(global, null);
      }
    }
    dwarfVersion = dwarfVersion(module);
  }

  private void note(@Nullable Metadata located, @Nullable GlobalVariable storage) {
    if (located instanceof MdNode pair
        && pair.get(MdField.VAR) instanceof MdNode variable
        && pair.get(MdField.EXPR) instanceof MdNode expression
        && expressions.putIfAbsent(variable, expression) == null
        && storage != null) {
      globals.put(variable, storage);
    }
  }

  private static long dwarfVersion(IrModule module) {
    for (MdNode flag : module.namedNodes("llvm.module.flags")) {
      if (flag.operandCount() == 3 && DebugStrings.DWARF_VERSION.equals(flag.stringAt(1))) {
        ConstantInt version = ValueMetadata.integer(flag.operand(2));
        return version == null ? 0 : version.unsigned();
      }
    }
    return 0;
  }

  /** The function of a subprogram, or the global that holds a variable. */
  @Nullable GlobalObject globalOf(MdNode node) {
    return globals.get(node);
  }

  @Nullable MdNode expressionOf(MdNode variable) {
    return expressions.get(variable);
  }

  /** Every global variable that is described, whether or not a unit lists it. */
  Set<MdNode> variables() {
    return expressions.keySet();
  }

  long dwarfVersion() {
    return dwarfVersion;
  }
}
