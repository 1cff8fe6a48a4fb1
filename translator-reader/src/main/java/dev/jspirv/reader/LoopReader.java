package dev.jspirv.reader;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.HintedLoop;
import dev.jspirv.common.hook.MappingRows;
import dev.jspirv.common.mapping.LoopControls;
import dev.jspirv.common.mapping.LoopHint;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.DominatorTree;
import dev.jspirv.ir.analysis.Loop;
import dev.jspirv.ir.analysis.Loops;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.LoopControl;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.MaskBit;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the loop controls of one function into {@code !llvm.loop} on the loops' latches. */
final class LoopReader {
  /** Controls, and the block that states them. An {@code OpLoopMerge} belongs in the header. */
  private record Hint(BasicBlock block, boolean isMerge, LoopControls controls) {}

  private final ModuleReader in;
  private final List<LoopHint> rows;
  private final List<Hint> hints = new ArrayList<>();

  LoopReader(ModuleReader in) {
    this.in = in;
    rows = MappingRows.allLoopHints(in.extensions);
  }

  void add(BasicBlock block, SpirvInstruction instruction, int index) {
    LoopControls controls = new LoopControls();
    int next = index + 1;
    for (int rest = instruction.operand(index); rest != 0; rest &= rest - 1) {
      int bit = Integer.lowestOneBit(rest);
      int count = parameterCount(bit, instruction, next);
      if (count > instruction.operandCount() - next) {
        throw instruction.error("has too few operands");
      }
      controls.set(bit, Arrays.copyOf(instruction.operandsFrom(next), count));
      next += count;
    }
    hints.add(new Hint(block, instruction.op() == Op.LoopMerge, controls));
  }

  private int parameterCount(int bit, SpirvInstruction instruction, int index) {
    for (Extension extension : in.extensions) {
      int count = extension.countLoopParameters(bit, instruction, index);
      if (count >= 0) {
        return count;
      }
    }
    MaskBit control = LoopControl.TABLE.byValue(bit);
    if (control == null) {
      throw instruction.error("has the unknown loop control 0x" + Integer.toHexString(bit));
    }
    return control.facts().operandCount();
  }

  void attach(Function function) {
    Loops loops = new Loops(new DominatorTree(new ControlFlowGraph(function)));
    for (Hint hint : hints) {
      Loop loop = find(loops, hint);
      if (loop != null) {
        List<MdNode> properties = properties(new HintedLoop(loops, loop, hint.controls));
        MdNode node = in.module.metadata().selfReferentialTuple(properties);
        for (BasicBlock latch : loop.latches()) {
          latch.terminator().setMetadata(LoopHint.KIND, node);
        }
      }
    }
  }

  /** The loop that the block is the header or a latch of. */
  private static @Nullable Loop find(Loops loops, Hint hint) {
    Loop own = headedBy(loops, hint.block);
    if (own != null && hint.isMerge) {
      return own;
    }
    Instruction branch = hint.block.terminator();
    for (int i = 0; i < branch.successorCount(); i++) {
      Loop loop = headedBy(loops, branch.successor(i));
      if (loop != null && loops.contains(loop, hint.block)) {
        return loop;
      }
    }
    return own;
  }

  private static @Nullable Loop headedBy(Loops loops, BasicBlock block) {
    Loop loop = loops.loopOf(block);
    return loop != null && loop.header().equals(block) ? loop : null;
  }

  private List<MdNode> properties(HintedLoop loop) {
    LoopControls controls = loop.controls();
    List<MdNode> properties = new ArrayList<>();
    for (int rest = controls.mask(); rest != 0; rest &= rest - 1) {
      int bit = Integer.lowestOneBit(rest);
      MdNode property = controls.decode(rows, bit, in.module);
      if (property != null) {
        properties.add(property);
      } else {
        for (Extension extension : in.extensions) {
          extension.readLoopControl(in, loop, bit, properties);
        }
      }
    }
    return properties;
  }
}
