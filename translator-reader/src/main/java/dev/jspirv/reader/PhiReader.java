package dev.jspirv.reader;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads the phis of one function, whose operands are filled in at its end. SPIR-V has an operand
 * for each predecessor, and LLVM for each edge.
 */
final class PhiReader {
  private final ModuleReader in;
  private final List<Phi> phis = new ArrayList<>();

  /** The number of edges between two blocks, where it is more than one. */
  private final Map<Long, Integer> parallelEdges = new HashMap<>();

  private boolean resolving;

  PhiReader(ModuleReader in) {
    this.in = in;
  }

  Phi begin(SpirvInstruction instruction) {
    Phi phi = in.builder().phi(in.resultType(instruction));
    phis.add(phi);
    return phi;
  }

  void countEdges(Instruction branch) {
    int count = branch.successorCount();
    if (count == 2 && !branch.successor(0).equals(branch.successor(1))) {
      return;
    }
    Set<BasicBlock> seen = new HashSet<>();
    for (int i = 0; i < count; i++) {
      if (!seen.add(branch.successor(i))) {
        long key = key(branch.block(), branch.successor(i));
        parallelEdges.put(key, parallelEdges.getOrDefault(key, 1) + 1);
      }
    }
  }

  private static long key(BasicBlock from, BasicBlock to) {
    // The odd factor spreads the hash code, which is the two halves combined.
    return ((long) from.index() << Integer.SIZE | to.index()) * 0x9E3779B97F4A7C15L;
  }

  boolean isResolving() {
    return resolving;
  }

  void resolve(BodyReader body) {
    resolving = true;
    for (Phi phi : phis) {
      SpirvInstruction instruction = in.source.at(phi.sourceOffset());
      Set<BasicBlock> repeated = parallelEdges.isEmpty() ? Set.of() : new HashSet<>();
      for (int i = 0; i < instruction.operandCount(); i += 2) {
        in.moveTo(instruction.offset());
        BasicBlock from = body.label(instruction.operand(i + 1));
        int edges =
            parallelEdges.isEmpty() ? 1 : parallelEdges.getOrDefault(key(from, phi.block()), 1);
        if (edges == 1 || repeated.add(from)) {
          // A deferred constant is computed where the edge leaves.
          body.builder().moveBefore(from.terminator());
          Value value = in.operand(instruction, i);
          for (int edge = 0; edge < edges; edge++) {
            phi.addIncoming(value, from);
          }
        }
      }
    }
  }
}
