package dev.jspirv.writer.legalize;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The edges that phis have yet to hear of. A phi may have very many, so it hears of all at once.
 */
final class MovedEdges {
  /** For each destination, the blocks whose edges to it moved, and where the edge now starts. */
  private final Map<BasicBlock, Map<BasicBlock, BasicBlock>> moved = new LinkedHashMap<>();

  /** Notes that the edges from one block to another are now a single one from {@code source}. */
  void add(BasicBlock destination, BasicBlock from, BasicBlock source) {
    moved.putIfAbsent(destination, new HashMap<>());
    requireNonNull(moved.get(destination)).put(from, source);
  }

  void mendPhis() {
    if (moved.isEmpty()) {
      return;
    }
    for (Map.Entry<BasicBlock, Map<BasicBlock, BasicBlock>> entry : moved.entrySet()) {
      for (Instruction at = entry.getKey().first(); at instanceof Phi phi; at = phi.next()) {
        mend(phi, entry.getValue());
      }
    }
    moved.clear();
  }

  private static void mend(Phi phi, Map<BasicBlock, BasicBlock> sources) {
    List<Value> kept = new ArrayList<>();
    Set<BasicBlock> seen = new HashSet<>();
    for (int edge = 0; edge < phi.incomingCount(); edge++) {
      BasicBlock from = phi.incomingBlock(edge);
      BasicBlock source = sources.get(from);
      if (source == null || seen.add(from)) {
        Collections.addAll(kept, phi.incomingValue(edge), source == null ? from : source);
      }
    }
    phi.setOperands(kept.toArray(new Value[0]));
  }
}
