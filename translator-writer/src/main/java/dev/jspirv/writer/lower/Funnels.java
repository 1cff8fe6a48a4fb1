package dev.jspirv.writer.lower;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Leads the edges from some blocks to a target through one new block. A phi may have very many
 * edges, so it hears of all its funnels at once.
 */
final class Funnels {
  private final IrBuilder builder;

  /** For each target, the funnel of each block whose edges to it were moved. */
  private final Map<BasicBlock, Map<BasicBlock, BasicBlock>> moved = new LinkedHashMap<>();

  Funnels(IrBuilder builder) {
    this.builder = builder;
  }

  /** Returns the new block, which is named after the target. */
  BasicBlock add(List<BasicBlock> sources, BasicBlock target, String suffix) {
    Function function = target.function();
    BasicBlock last = sources.get(sources.size() - 1);
    BasicBlock funnel = new BasicBlock(function);
    function.insertBefore(last.next(), funnel);
    function.nameUniquely(funnel, target.name() == null ? null : target.name() + suffix);
    builder.standFor(last.terminator());
    builder.moveToEnd(funnel);
    builder.br(target);
    for (BasicBlock source : sources) {
      redirect(source, target, funnel);
    }
    return funnel;
  }

  private void redirect(BasicBlock source, BasicBlock target, BasicBlock funnel) {
    Instruction branch = source.terminator();
    for (int i = 0; i < branch.successorCount(); i++) {
      if (branch.successor(i).equals(target)) {
        branch.setOperand(branch.successorOperand(i), funnel);
        moved.putIfAbsent(target, new HashMap<>());
        requireNonNull(moved.get(target)).put(source, funnel);
      }
    }
  }

  /** A funnel that is itself a target comes after its own target, which gives it its phis. */
  void mendPhis() {
    for (Map.Entry<BasicBlock, Map<BasicBlock, BasicBlock>> target : moved.entrySet()) {
      for (Instruction at = target.getKey().first(); at instanceof Phi phi; at = phi.next()) {
        mend(phi, target.getValue());
      }
    }
    moved.clear();
  }

  private void mend(Phi phi, Map<BasicBlock, BasicBlock> funnels) {
    Map<BasicBlock, Phi> joins = new LinkedHashMap<>();
    List<Value> kept = new ArrayList<>();
    for (int edge = 0; edge < phi.incomingCount(); edge++) {
      BasicBlock source = phi.incomingBlock(edge);
      BasicBlock funnel = funnels.get(source);
      if (funnel == null) {
        Collections.addAll(kept, phi.incomingValue(edge), source);
        continue;
      }
      Phi join = joins.get(funnel);
      if (join == null) {
        builder.moveBefore(funnel.terminator());
        join = builder.phi(phi.type());
        joins.put(funnel, join);
      }
      join.addIncoming(phi.incomingValue(edge), source);
    }
    for (Phi join : joins.values()) {
      Collections.addAll(kept, join, join.block());
    }
    phi.setOperands(kept.toArray(new Value[0]));
  }
}
