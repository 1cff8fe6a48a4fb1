package dev.jspirv.reader.debug;

import dev.jspirv.common.Translation;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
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
    SparseArray<Dialect> sets = new SparseArray<>();
    boolean hasSet = false;
    for (SpirvInstruction set : spirv.globals(Op.ExtInstImport)) {
      Dialect dialect = Dialect.of(spirv.importedSet(set.result()));
      if (dialect != null) {
        sets.put(set.result(), dialect);
        hasSet = true;
      }
    }
    if (hasSet) {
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
  public abstract void finish();
}
