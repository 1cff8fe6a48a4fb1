package dev.jspirv.writer.debug;

import dev.jspirv.common.Translation;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the writing of debug information to the emitter. */
public final class DebugHooks implements WriterHooks {
  private final List<MdNode> units;
  private @Nullable DebugWriter writer;

  private DebugHooks(List<MdNode> units) {
    this.units = units;
  }

  /** Adds the hooks for a module's debug information, if it has any. */
  public static void addTo(List<WriterHooks> hooks, IrModule module) {
    List<MdNode> units = new ArrayList<>();
    for (MdNode unit : module.namedNodes(DebugStrings.UNITS)) {
      if (unit.is(MdKind.COMPILE_UNIT)) {
        units.add(unit);
      }
    }
    if (!units.isEmpty()) {
      hooks.add(0, new DebugHooks(units));
    }
  }

  /** The writer starts only when the global variables have their ids. */
  private DebugWriter writer(Emitter emitter) {
    if (writer == null) {
      writer = new DebugWriter(emitter, units);
      writer.writeUnits();
    }
    return writer;
  }

  /**
   * Where an argument's number is a constant, llvm-spirv's reader takes the constant's id for the
   * number. Ids that ascend with the numbers keep the parameters in order for it.
   */
  @Override
  public void beginModule(Emitter emitter) {
    Translation translation = emitter.translation();
    if (Dialect.of(translation.options().debugDialect()).isNonSemantic()) {
      int numbered = 0;
      for (Function function : translation.module().functions()) {
        while (numbered < function.arguments().size()) {
          emitter.i32(++numbered);
        }
      }
    }
  }

  @Override
  public void beginBlock(BasicBlock block, Emitter emitter) {
    writer(emitter).startBlock(block);
  }

  @Override
  public boolean watches(Opcode opcode) {
    return true;
  }

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    writer(emitter).before(instruction);
  }

  @Override
  public void afterInstruction(Instruction instruction, int id, Emitter emitter) {
    writer(emitter).after(instruction);
  }

  @Override
  public void endModule(Emitter emitter) {
    writer(emitter).finish();
  }
}
