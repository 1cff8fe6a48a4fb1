package dev.jspirv.common.extension.intel;

import com.google.common.primitives.Ints;
import dev.jspirv.common.extension.fpga.IndexGroups;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.HintedLoop;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.LoopControls;
import dev.jspirv.common.mapping.LoopHint;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.generated.LoopControl;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;

/**
 * FPGA loop hints, as properties in {@code !llvm.loop}. Most are a name and a number. {@link
 * IndexGroups} has those about arrays.
 */
@SpirvExtension(
    name = FpgaLoopControls.NAME,
    summary = "FPGA loop hints",
    aliases = {"SPV_ALTERA_fpga_loop_controls"},
    whenEnabled = true)
public final class FpgaLoopControls implements Extension {
  static final String NAME = "SPV_INTEL_fpga_loop_controls";

  private static final String COALESCE = "llvm.loop.coalesce.enable";
  private static final String COALESCE_LEVELS = "llvm.loop.coalesce.count";
  private static final int ALL_LEVELS = 0;

  /** In the order of their 64-bit parameters, where -1 is unknown. */
  private static final List<String> TRIP_COUNTS =
      List.of(
          "llvm.loop.intel.loopcount_min",
          "llvm.loop.intel.loopcount_max",
          "llvm.loop.intel.loopcount_avg");

  private final IndexGroups indexGroups = new IndexGroups();

  @Override
  public List<LoopHint> loopHints() {
    return List.of(
        LoopHint.number("llvm.loop.ii.count", LoopControl.InitiationIntervalALTERA),
        LoopHint.number("llvm.loop.max_concurrency.count", LoopControl.MaxConcurrencyALTERA),
        LoopHint.number("llvm.loop.intel.pipelining.enable", LoopControl.PipelineEnableALTERA),
        LoopHint.number("llvm.loop.max_interleaving.count", LoopControl.MaxInterleavingALTERA),
        LoopHint.number(
            "llvm.loop.intel.speculated.iterations.count", LoopControl.SpeculatedIterationsALTERA),
        LoopHint.flag("llvm.loop.fusion.disable", LoopControl.NoFusionALTERA),
        LoopHint.number(
            "llvm.loop.intel.max_reinvocation_delay.count",
            LoopControl.MaxReinvocationDelayALTERA));
  }

  @Override
  public void adjustLoopControls(MdNode loop, LoopControls controls, Emitter emitter) {
    for (int i = 1; i < loop.operandCount(); i++) {
      if (loop.operand(i) instanceof MdNode property && property.is(MdKind.TUPLE)) {
        encode(property, controls);
      }
    }
    if (emitter.culprit() instanceof Instruction branch) {
      int[] arrays = indexGroups.encode(loop, branch.function(), emitter);
      if (arrays.length > 0) {
        controls.set(LoopControl.DependencyArrayALTERA, arrays);
      }
    }
  }

  private static void encode(MdNode property, LoopControls controls) {
    MdNode nested = property.operandCount() == 1 ? property.nodeAt(0) : null;
    String name = (nested != null ? nested : property).stringAt(0);
    ConstantInt number =
        property.operandCount() == 2 ? ValueMetadata.integer(property.operand(1)) : null;
    if (COALESCE.equals(name)) {
      controls.set(LoopControl.LoopCoalesceALTERA, ALL_LEVELS);
    } else if (number != null && COALESCE_LEVELS.equals(name)) {
      controls.set(LoopControl.LoopCoalesceALTERA, number.intValue());
    } else if (number != null && name != null && TRIP_COUNTS.contains(name)) {
      setTripCount(controls, TRIP_COUNTS.indexOf(name), number.signed());
    }
  }

  private static void setTripCount(LoopControls controls, int which, long count) {
    int[] words = {-1, -1, -1, -1, -1, -1};
    if (controls.has(LoopControl.LoopCountALTERA)) {
      words = controls.parameters(LoopControl.LoopCountALTERA).clone();
    }
    words[2 * which] = (int) count;
    words[2 * which + 1] = (int) (count >> Integer.SIZE);
    controls.set(LoopControl.LoopCountALTERA, words);
  }

  @Override
  public int countLoopParameters(int bit, SpirvInstruction instruction, int index) {
    return bit == LoopControl.DependencyArrayALTERA
        ? Ints.saturatedCast(1 + 2 * Integer.toUnsignedLong(instruction.operand(index)))
        : -1;
  }

  @Override
  public void readLoopControl(Importer in, HintedLoop loop, int bit, List<MdNode> added) {
    int[] words = loop.controls().parameters(bit);
    if (bit == LoopControl.DependencyArrayALTERA) {
      added.addAll(indexGroups.decode(in, loop, words));
    } else if (bit == LoopControl.LoopCoalesceALTERA) {
      added.add(coalescing(in.module(), words[0]));
    } else if (bit == LoopControl.LoopCountALTERA) {
      for (int i = 0; i < TRIP_COUNTS.size(); i++) {
        long count = (long) words[2 * i + 1] << Integer.SIZE | Integer.toUnsignedLong(words[2 * i]);
        if (count >= 0) {
          added.add(property(in.module(), TRIP_COUNTS.get(i), in.module().constants().i64(count)));
        }
      }
    }
  }

  /**
   * llvm-spirv wraps the property that has no number in a node of its own. Both forms are taken.
   */
  private static MdNode coalescing(IrModule module, int levels) {
    MetadataTable metadata = module.metadata();
    return levels == ALL_LEVELS
        ? metadata.tuple(metadata.tuple(metadata.string(COALESCE)))
        : property(module, COALESCE_LEVELS, module.constants().i32(levels));
  }

  private static MdNode property(IrModule module, String name, ConstantInt number) {
    return module.metadata().tuple(module.metadata().string(name), module.asMetadata(number));
  }
}
